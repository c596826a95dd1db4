%* genre
generate: {max: 17, keep: 0.4}
*%

#program generate.

%gpasp #include "measures.lp".

% No patch of three by three is plain hatching.
:- window(3, Window), Slash = ("/"; "\\"), value(Cell, Slash) : in_window(3, Window, Cell).
