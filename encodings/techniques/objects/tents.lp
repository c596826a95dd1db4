#include "../lib/spaced_counts.lp".

keeping_away("touch").
keeps_away(Cell, Other) :- touching(Cell, Other).
pitch(tree(Tree), Cell) :- marked(Tree, tree), adjacent(Tree, Cell), not marked(Cell, tree).
called(tree(Tree), words("the tree at", Tree)) :- marked(Tree, tree).
covers(tree(Tree), Tree) :- marked(Tree, tree).
treeless(Cell) :- cell(Cell), not pitch(_, Cell).

#program technique.

% No tree (1): A tent stands beside its tree, so every cell with no tree beside it stays empty: {Cell...}.
so_not(shaded(Cell)) :- treeless(Cell).

% Tents keep apart (1): Nothing may touch the tent at {Cell}, so {so}.
so_not(shaded(Other)) :- sure(shaded(Cell)), keeps_away(Cell, Other).

% A tent belongs to a tree if its other trees have their own, or if the tree's other cells are taken.
pitch_left(Tree, Cell) :- pitch(Tree, Cell), may(shaded(Cell)).
other_trees(Tree, Cell, Count) :- pitch(Tree, Cell), sure(shaded(Cell)), Count = #count { Other : pitch(Other, Cell), Other != Tree }.
other_pitches(Tree, Cell, Count) :- pitch(Tree, Cell), sure(shaded(Cell)), Count = #count { Other : pitch_left(Tree, Other), Other != Cell }.
belongs(Cell, Tree) :- other_trees(Tree, Cell, Count), #count { Other : pitch(Other, Cell), Other != Tree, belongs(Tent, Other), Tent != Cell } >= Count.
belongs(Cell, Tree) :- other_pitches(Tree, Cell, Count), #count { Other : pitch(Tree, Other), Other != Cell, belongs(Other, Owner), Owner != Tree } >= Count.

% Who has which rests on the chain of trees and tents that hang together.
tree_chain(Tree, Tree) :- pitch(Tree, _).
tree_chain(Tree, Other) :- tree_chain(Tree, Last), pitch(Last, Cell), sure(shaded(Cell)), pitch(Other, Cell).
tree_rests(Tree, shaded(Cell)) :- tree_chain(Tree, Other), pitch(Other, Cell), not unsure(shaded(Cell)).

tree_has_choice(Tree) :- pitch(Tree, Cell), sure(shaded(Cell)), not belongs(Cell, _).
wanting(Tree, Cell) :- pitch(Tree, Cell), unsure(shaded(Cell)), not belongs(_, Tree), not tree_has_choice(Tree).
only_pitch(Tree, Cell) :- wanting(Tree, Cell), #count { Other : wanting(Tree, Other) } = 1.
tree_beside_tent(Tree) :- pitch(Tree, Cell), sure(shaded(Cell)).

% Only place for a tent (2): {Tree} has only one cell left for its tent, so {so}.
so(shaded(Cell)) :- only_pitch(Tree, Cell), not tree_beside_tent(Tree).
see(Thing) :- tree_rests(Tree, Thing).

% Tent of another tree (2): {Tree} needs a tent of its own, since {Tent...} [belongs|belong] to {Owner...}. It has only one cell left, so {so}.
so(shaded(Cell)) :- only_pitch(Tree, Cell), tree_beside_tent(Tree).
see(shaded(Tent)) :- pitch(Tree, Tent), belongs(Tent, Owner).
see(Thing) :- tree_rests(Tree, Thing).

% No free tree (2): {Tree...} [has its tent|have their tents] in {Tent...}, and no other tree is beside {Cell}. So {so}.
so_not(shaded(Cell)) :- unsure(shaded(Cell)), pitch(_, Cell), belongs(_, Other) : pitch(Other, Cell).
see(Thing) :- pitch(Tree, Cell), belongs(Tent, Tree), tree_rests(Tree, Thing).

ways_verb(Tree, "can get its tent") :- wanting(Tree, _).
ways_rest(Tree, Thing) :- wanting(Tree, _), tree_rests(Tree, Thing).
wanting_fails(Tree, words("leave", Tree, "without a tent")) :- wanting(Tree, _).

% No room for a tree's tent (3): {Tree} can have its tent only in {Own...or}. A tent in {Cell...or} would touch it either way, so {so}.
so_not(shaded(Cell)) :- all_ways_off(Tree, Cell), wanting(Tree, _).
see(shaded(Own)) :- wanting(Tree, Own).
see(Thing) :- tree_rests(Tree, Thing).

% A line falls into stretches of unsure cells. One of 2n-1 or 2n cells holds at most n tents.
line_next(Line, Cell, Next) :- quota_open(Line, Cell), adjacent(Cell, Next), Next > Cell, quota_open(Line, Next), not wraps(columns).
stretch_at(Line, Cell, Cell, 1) :- quota_open(Line, Cell), not line_next(Line, _, Cell).
stretch_at(Line, First, Next, Place+1) :- stretch_at(Line, First, Cell, Place), line_next(Line, Cell, Next).
line_is_packed(Line, Need) :- quota_need(Line, Need), #count { Cell : stretch_at(Line, _, Cell, Place), Place \ 2 = 1 } = Need.
stretch_is_odd(Line, First) :- stretch_at(Line, First, Cell, Place), Place \ 2 = 1, not line_next(Line, Cell, _).
packed_pair(Line, Cell, Next) :- line_is_packed(Line, _), stretch_at(Line, First, Cell, Place), Place \ 2 = 1, not stretch_is_odd(Line, First), line_next(Line, Cell, Next).

% Packed line (3): {Line} still needs {Amount}. Since tents do not touch, its free cells hold just so many, and only if every stretch of them is packed full. So {so}.
so(shaded(Cell)) :- line_is_packed(Line, Need), stretch_is_odd(Line, First), stretch_at(Line, First, Cell, Place), Place \ 2 = 1, Amount = so_many(Need).
so_not(shaded(Other)) :- line_is_packed(Line, Need), packed_pair(Line, Cell, Next), open_rival(Cell, Other), open_rival(Next, Other), Amount = so_many(Need).
see(Thing) :- quota_rests(Line, Thing).

% A way may pitch two tents that have only the same tree.
sole_tree(Cell, Tree) :- unsure(shaded(Cell)), pitch(Tree, Cell), not belongs(_, Tree), belongs(_, Other) : pitch(Other, Cell), Other != Tree.
way_shares_tree(Way, words("give", Tree, "two tents"), Cell) :- few_ways(_, Way), way_on(Way, Cell), sole_tree(Cell, Tree), way_on(Way, Other), Other != Cell, sole_tree(Other, Tree).
way_fault(Way, Why) :- way_shares_tree(Way, Why, _).
fault_rests(Way, Why, Thing) :- way_shares_tree(Way, Why, Cell), pitch(Tree, Cell), tree_rests(Tree, Thing).

% Trees that have their tents in one line, in cells that no other of them could use.
tree_in_line(Line, Tree) :- wanting(Tree, Own), quota_open(Line, Own), quota_open(Line, Cell) : wanting(Tree, Cell).
line_tent(Line, Cell) :- tree_in_line(Line, Tree), wanting(Tree, Cell).

% Trees that fill a line (4): {Line} still needs {Amount}, and {Tree...} can have [its tent|their tents] nowhere else. So {so}.
so_not(shaded(Cell)) :- quota_need(Line, Need), Need > 0, #count { Own : tree_in_line(Line, Own) } = Need, quota_open(Line, Cell), not line_tent(Line, Cell), Amount = so_many(Need).
see(Thing) :- quota_rests(Line, Thing).
see(Thing) :- tree_in_line(Line, Tree), tree_rests(Tree, Thing).
see(Tree) :- tree_in_line(Line, Tree).
