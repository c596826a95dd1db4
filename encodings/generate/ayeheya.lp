%* genre
generate: {min: 5, max: 12}
*%

#program layout.

%gpasp #include "../lib/sparse_shading.lp".

% The rooms are rectangles of mixed sizes, each named by its top left cell.
room_shape(Tall, Wide) :- Tall = 1..5, Wide = 1..5, Tall*Wide <= 15.
{ room((Row, Column), Tall, Wide) } :- cell((Row, Column)), room_shape(Tall, Wide), cell((Row+Tall-1, Column+Wide-1)).
in_room((Row + (0..Tall-1), Column + (0..Wide-1)), (Row, Column), Tall, Wide) :- room((Row, Column), Tall, Wide).
:- in_room(Place, _, _, _), hole(Place).
:- cell(Cell), not 1 { in_room(Cell, Room, Tall, Wide) } 1.
region(Cell, Room) :- in_room(Cell, Room, _, _).
:- area(Area), not hole(_), Area/25 + 2 { room(Room, 1, 1) }.
:- area(Area), not Area/6 { room(Room, Tall, Wide) }.

% Random rooms hardly ever have a solution, so they are laid out round one.
:- in_room((Row, Column), (Top, Left), Tall, Wide), shaded((Row, Column)), not shaded((2*Top+Tall-1-Row, 2*Left+Wide-1-Column)).
room_ends_at((Row+Tall-1, Column + (0..Wide-1)), (1, 0); (Row + (0..Tall-1), Column+Wide-1), (0, 1)) :- room((Row, Column), Tall, Wide).
open_step((Row, Column), (Down, Right), (Row+Down, Column+Right)) :- cell((Row, Column)), (Down, Right) = (0, 1; 1, 0),
    cell((Row+Down, Column+Right)), not shaded((Row, Column)), not shaded((Row+Down, Column+Right)).
has_crossed(Next, Way) :- open_step(Cell, Way, Next), room_ends_at(Cell, Way).
has_crossed(Next, Way) :- open_step(Cell, Way, Next), has_crossed(Cell, Way).
:- open_step(Cell, Way, _), has_crossed(Cell, Way), room_ends_at(Cell, Way).
