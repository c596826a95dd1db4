%* genre
generate: {min: 4, max: 9, always: [right, bottom]}
*%

#program generate.

%gpasp #include "mixed_lines.lp".

most_gifts(2).
