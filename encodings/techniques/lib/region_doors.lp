% For genres that demand the passes of lib/passes.lp. A door is a step across a region's border.

door_of(region(Region), link(Cell, Other)) :- region_door(Region, Cell, Other), possible(link(Cell, Other)).
% Where this holds, the loop may use fewer doors.
doors_optional(region(Region)) :- inner_border(Region, _, _).
passes_words(1, "once"; 2, "twice").

#program technique.

doors_lacking(Region, 2*Passes - Used) :- door_of(Region, Link), unsure(Link), passes_wanted(Passes), Used = #count { Door : door_of(Region, Door), sure(Door) }.
doors_open(Region, Doors) :- doors_lacking(Region, _), Doors = #count { Door : door_of(Region, Door), unsure(Door) }.
passing(Region, Often) :- doors_lacking(Region, _), passes_wanted(Passes), passes_words(Passes, Often).

% Region done (1): The loop already enters and leaves {Region} {Often}, so {so}.
so_not(Link) :- doors_lacking(Region, 0), passing(Region, Often), door_of(Region, Link).
see(Link) :- door_of(Region, Link), sure(Link).

% Last doors (1): The loop enters and leaves {Region} {Often}, and has just enough ways across its border left. So {so}.
so(Link) :- doors_lacking(Region, Doors), doors_open(Region, Doors), not doors_optional(Region), passing(Region, Often), door_of(Region, Link).
see(Link) :- door_of(Region, Link), not sure(Link).

% The doors that one cell could use, and those that it must.
doors_at(Region, Cell, Doors) :- doors_lacking(Region, _), free_way(Cell, _, Link), door_of(Region, Link),
    Doors = #count { Door : free_way(Cell, _, Door), door_of(Region, Door) }.
must_cross(Region, Cell) :- doors_at(Region, Cell, Doors), loose_end(Cell), free_ways(Cell, Doors).
must_cross(Region, Cell) :- doors_at(Region, Cell, Doors), must_visit(Cell, none), not on_line(Cell), free_ways(Cell, Doors+1).

% Last crossing (3): At {Cell}, the loop cannot avoid crossing the border of {Region}. Then it has entered and left that region {Often}, so {so}.
so_not(Link) :- must_cross(Region, Cell), doors_lacking(Region, 1), passing(Region, Often), door_of(Region, Link), not free_way(Cell, _, Link).
see(Link) :- door_of(Region, Link), sure(Link).
see(Link) :- loop_way(Cell, _, Link).
