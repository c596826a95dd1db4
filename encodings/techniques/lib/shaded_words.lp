% Words for amounts of what is shaded or placed.
% In:  optionally own_nouns(One, Many), in place of those of the look.
% Out: names for one_shaded ("star"), so_many(Count) ("2 stars") and its_own(Count) ("its 2 stars").

look_nouns(star, "star", "stars"; tree, "tree", "trees"; tent, "tent", "tents"; mine, "mine", "mines";
           bulb, "bulb", "bulbs"; ship, "ship cell", "ship cells").
has_look_nouns :- shaded_look(Look), look_nouns(Look, _, _).
shaded_nouns(One, Many) :- own_nouns(One, Many).
shaded_nouns(One, Many) :- shaded_look(Look), look_nouns(Look, One, Many), not own_nouns(_, _).
shaded_nouns("shaded cell", "shaded cells") :- not has_look_nouns.

called(one_shaded, One; so_many(1), words("one", One); its_own(1), words("its", One)) :- shaded_nouns(One, _).
called(so_many(Count), words(Count, Many); its_own(Count), words("its", Count, Many)) :-
    shaded_nouns(_, Many), size(Rows, Columns), Count = 2..Rows*Columns.
