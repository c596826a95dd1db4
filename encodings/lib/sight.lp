% Lines of sight of the clues outside the grid: rows, columns and diagonals alike.
% In:  given(sight(Start, Direction), _).
% Out: sight(Sight); sees(Sight, Step, Cell), with Step 1 at the clue; depth(Sight, Cells); along_line(Sight).

#include "grid.lp".

sight(sight(Start, Direction)) :- given(sight(Start, Direction), _).

sees(sight(Start, Direction), 1, Start) :- sight(sight(Start, Direction)).
sees(sight(Start, (Down, Right)), Step+1, (Row+Down, Column+Right)) :-
    sees(sight(Start, (Down, Right)), Step, (Row, Column)), cell((Row+Down, Column+Right)).

depth(Sight, Step) :- sees(Sight, Step, _), not sees(Sight, Step+1, _).

% The sight is a whole row or column.
along_line(sight(Start, Direction)) :- sight(sight(Start, Direction)), straight(Direction).

#program read.

% In: looks(Direction, Longest): new clues may look that way, at two to Longest cells.
#defined looks/2.
sight(sight((Row, Column), (Down, Right))) :-
    looks((Down, Right), Longest), cell((Row, Column)), not cell((Row-Down, Column-Right)),
    cell((Row+Down, Column+Right)), not cell((Row+Longest*Down, Column+Longest*Right)).
