% For one block in each region. Include it below the `#program generate` line.

#include "measures.lp".

% Most second solutions move one cell of a block, so none may go from a tip to a free place beside the rest.
foreign(Cell, Other; Other, Cell) :- over_border(Cell, Other).
is_hemmed(Cell) :- foreign(Cell, Other), shaded(Other).
is_tip(Cell) :- shaded(Cell), { shaded(Other) : block_step(Cell, Other) } 1.
:- is_tip(Cell), region(Cell, Region), region(Target, Region), not shaded(Target), not is_hemmed(Target),
   block_step(Target, Rest), Rest != Cell, shaded(Rest).
:- shaded(Cell), region(Cell, Region), region(Target, Region), not shaded(Target), not is_hemmed(Target),
   not shaded(Other) : block_step(Cell, Other).
