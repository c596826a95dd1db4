% Out: corner_cell(Corner, Index, Cell), for the four square cells round a corner, clockwise from 0.

corner_cell(First, 0, First; First, 1, Second; First, 2, Third; First, 3, Fourth) :- quad(First, Second, Third, Fourth).
