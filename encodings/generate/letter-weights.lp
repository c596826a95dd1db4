%* genre
generate: {min: 4, max: 14}
*%

#program layout.

% The values count up from 1.
setting(values, entry(Weight, Weight)) :- size(_, Letters), Weight = 1..Letters.
