%* genre
generate: {min: 5, max: 8, keep: 1, density: [0.297, 0.5]}
*%

#program layout.

% An even number of clues fills half of the cells, or more in the easier bands. They are spread out.
#defined _aimed/1.
clue_pairs(Area/4) :- area(Area), not _aimed(easy), not _aimed(medium).
clue_pairs(Area*3/10) :- area(Area), _aimed((easy; medium)).
2*Pairs { marked(Cell, hidden) : cell(Cell) } 2*Pairs :- clue_pairs(Pairs).
:- cell(Cell), not marked(Cell, hidden), not marked(Other, hidden) : adjacent(Cell, Other).
:- marked(Cell, hidden), 4 { marked(Other, hidden) : adjacent(Cell, Other) }.

#program generate.

%gpasp #include "measures.lp".

% With few sizes, and numbers just below and above them, a clue has few partners to choose from.
#defined _aimed/1.
wanted_size(3..5).
wanted_size(2) :- _aimed((easy; medium)).
sized(Source, Size) :- source(Source), wanted_size(Size), Size { area_holds(Source, Cell) } Size.
:- source(Source), not sized(Source, _).
quota(Cells/22) :- area(Cells), not wanted_size(2).
quota(Cells/40) :- area(Cells), wanted_size(2).
:- wanted_size(Size), quota(Areas), not 2*Areas { sized(Source, Size) }.

% Many numbers would be true of a clue, so one is chosen. A number that is high in one area may be low in another.
choosing_numbers.
1 { offset(Source, (-1; 1)) } 1 :- source(Source).
:- area_holds(Source, Other), Source < Other, offset(Source, Offset), offset(Other, Offset).
reads(cell(Source), Size + Offset) :- offset(Source, Offset), sized(Source, Size).

% Most second solutions let two areas exchange cells that hang on by one side and show the same.
steps_away(Cell, Other, 1) :- adjacent(Cell, Other).
steps_away(Cell, Far, Steps+1) :- steps_away(Cell, Other, Steps), Steps < 3, adjacent(Other, Far), Far != Cell.
near(Cell, Other) :- steps_away(Cell, Other, _).
akin(Cell, Other; Other, Cell) :- adjacent(Cell, Other), same_area(Cell, Other).
akin(Cell, Far) :- akin(Cell, Other), adjacent(Other, Far), akin(Other, Far), near(Cell, Far).
tip(Cell) :- cell(Cell), { akin(Cell, Other) : adjacent(Cell, Other) } 1.
could_join(Cell, Other) :- tip(Cell), near(Cell, Other), adjacent(Cell, Between), akin(Between, Other), not akin(Cell, Other).
exchangeable(Cell, Other) :- could_join(Cell, Other), could_join(Other, Cell), Cell < Other.
:- exchangeable(Cell, Other), not source(Cell), not source(Other).
:- exchangeable(Cell, Other), reads(cell(Cell), Number), reads(cell(Other), Number).

% A solver starts with the borders between numbers that are too close to share an area.
false_friends(Cell, Other) :- _aimed((easy; medium)), adjacent(Cell, Other), Cell < Other, not akin(Cell, Other),
    reads(cell(Cell), Number), reads(cell(Other), Another), |Number - Another| > 1.
:- _aimed(easy), false_friends(_, _).
:- _aimed(medium), area(Area), Area/10 + 1 { false_friends(Cell, Other) }.
