rivals(Cell, Other, Digit; Other, Cell, Digit) :- axis(Direction), ray(Cell, Direction, Distance, Other), may_hold(Cell, Digit), may_hold(Other, Digit),
    0 < Distance <= Digit.
