% For counts at the sides. Include it below the `#program generate` line.
% In: most_gifts(Lines), how many lines of a harder puzzle may be nearly empty or full.

#include "../lib/lines.lp".
#include "measures.lp".

% About half of the grid is shaded, and no line is empty or full.
:- area(Area), not 2*Area/5 { shaded(Cell) } 3*Area/5.
long_line(Line) :- in_line(_, Line), 2 { in_line(Cell, Line) }.
:- long_line(Line), shaded(Cell) : in_line(Cell, Line).
:- long_line(Line), not shaded(Cell) : in_line(Cell, Line).

% Such a line gives much away.
#defined _aimed/1.
line_length(Line, Cells) :- _aimed((medium; hard; extreme)), long_line(Line), Cells = { in_line(Cell, Line) }.
is_gift(Line) :- line_length(Line, Cells), not Cells/4 + 1 { shaded(Cell) : in_line(Cell, Line) } Cells - Cells/4 - 1.
:- most_gifts(Most), Most+1 { is_gift(Line) }.
