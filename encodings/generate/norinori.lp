%* genre
generate: {min: 5, max: 12}
clingo: [--eq=0, --trans-ext=no, --save-progress=1, "--restarts=L,50"]
*%
#include "grown_regions.lp".

#program generate.

%gpasp #include "measures.lp".

grown_regions(2, 8).

% Small regions give the solver a start, but few give both cells away.
small(Seed, Most) :- region_seed(Seed), Most = 2..3, { region(Cell, Seed) } Most.
:- area(Area), not Area/11 { small(Seed, 3) }.
#defined _aimed/1.
:- area(Area), Share = #min { 30; 16 : _aimed(easy); 20 : _aimed((medium; hard)) }, not Area/Share { small(Seed, 2) } Area/Share + 1.

% Most second solutions swing the ends of some dominoes, so that regions trade cells in a ring. There is no such ring.
may_swing(Cell, Target) :- shaded(Pivot), adjacent(Pivot, Cell), shaded(Cell), adjacent(Pivot, Target), Target != Cell,
    not shaded(Other) : adjacent(Target, Other), Other != Pivot.
#edge (region(Seed), Cell) : region(Cell, Seed), shaded(Cell).
#edge (Cell, Target) : may_swing(Cell, Target).
#edge (Target, region(Seed)) : region(Target, Seed), not shaded(Target).

% Nor can a whole domino move within its region.
akin(Cell, Other) :- touching(Cell, Other), region(Cell, Seed), region(Other, Seed).
akin(Cell, Other) :- walk_length(Cell, Other, 2), region(Cell, Seed), region(Other, Seed).
has_domino(Seed) :- beside(Cell, Other), shaded(Cell), shaded(Other), region(Cell, Seed), region(Other, Seed).
is_loose(Cell) :- region(Cell, Seed), has_domino(Seed).
is_hemmed(Cell) :- adjacent(Cell, Other), shaded(Other), not akin(Cell, Other).
:- beside(Cell, Other), akin(Cell, Other), is_loose(Cell), not is_hemmed(Cell), not is_hemmed(Other), not 2 { shaded(Cell); shaded(Other) }.

% Nor can one that crosses a border move along it.
meets(Cell, Other, Seed) :- adjacent(Cell, Other), region(Other, Seed), not region(Cell, Seed).
is_bridged(Own, Seed) :- meets(Cell, Other, Seed), shaded(Cell), shaded(Other), region(Cell, Own).
is_hemmed_by_third(Cell, Seed) :- meets(Cell, _, Seed), adjacent(Cell, Other), shaded(Other), not akin(Cell, Other), not region(Other, Seed).
is_free_towards(Cell, Seed) :- meets(Cell, _, Seed), region(Cell, Own), is_bridged(Own, Seed), not shaded(Cell),
    not is_hemmed_by_third(Cell, Seed).
is_free_across(Cell, Other) :- is_free_towards(Cell, Seed), meets(Cell, Other, Seed).
:- is_free_across(Cell, Other), is_free_across(Other, Cell).

% Redundant: turned, a solution of symmetric regions is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- _turned(Cell, Other), shaded(Cell), not shaded(Other).
