% Way is 1 for the cell below, whose digit is less, and -1 for the one above.
heavy_pair(Upper, Lower, 1; Lower, Upper, -1) :- next(Upper, (1,0), Lower).
heavy_words(1, "below", "less"; -1, "above", "greater").

#program technique.

% Above or below a digit (2): A digit directly {Where} the {Digit} at {Cell} must be {Size}, so {so}.
so_not(value(Other, Wrong)) :- sure(value(Cell, Digit)), heavy_pair(Cell, Other, Way), heavy_words(Way, Where, Size), digit(Wrong), Way * Wrong > Way * Digit.

heavy_bound(Cell, Way, Way * Most) :- gapped_due(Cell), unsure(value(Cell, _)), heavy_words(Way, _, _), Most = #max { Way * Digit : unsure(value(Cell, Digit)) }.

% Above or below a filled cell (3): {Cell} is not empty, so a digit directly {Where} it is {Size} than {Bound}. So {so}.
so_not(value(Other, Wrong)) :- heavy_bound(Cell, Way, Bound), heavy_pair(Cell, Other, Way), heavy_words(Way, Where, Size), digit(Wrong), Way * Wrong >= Way * Bound.
see(Cell).
