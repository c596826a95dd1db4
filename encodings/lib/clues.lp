% Clues, each with an identity, so that one rule file serves solving, diagnosis and generation.
% In:  given(Id, Value), all_given(Genre), and slot(Genre, At) for each place where the genre's marks could stand;
%      clue_domain(Id, Value), each value that a clue could have at a surveyed place;
%      true_clue(Id, Value), each asked clue that the finished grid bears out.
% Out: holds(Id, Value), which every constraint about a clue must use; firm(Id, Value); asked(Id, Value); surveyed(Id).

#defined given/2.  #defined marked/2.  #defined option/1.  #defined setting/2.  #defined all_given/1.  #defined slot/2.
#defined dropped/2.  #defined diagnosing/0.  #defined assuming/0.  #defined modified_clue/1.
#defined region/2.  #defined on_path/3.  #defined in_area/2.  #defined surveyed/1.  #defined clue_domain/2.
#defined uses/2.  #defined own/2.  #defined true_clue/2.  #defined list_length/2.  #defined list_entry/3.

clue(Id, Value) :- given(Id, Value).

% Where all marks are given, the absence of one is a clue too.
clue(mark(Genre, At), none) :- all_given(Genre), slot(Genre, At), not given(mark(Genre, At), _), not assuming.

% What a modified clue says is left to its modifier.
asked(Id, Value) :- clue(Id, Value), not modified_clue(Id).
holds(Id, Value) :- clue(Id, Value), not modified_clue(Id), not dropped(Id, Value).

% A firm clue holds in every model of this run, so the grounder may leave out what it forbids.
firm(Id, Value) :- clue(Id, Value), not modified_clue(Id), not diagnosing.

#program diagnose.

diagnosing.
{ dropped(Id, Value) } :- clue(Id, Value).

#program read.

% Every value is asked wherever a clue could stand.
asked(Id, Value) :- clue_domain(Id, Value).
surveyed(Id) :- clue(Id, _).
surveyed(cell(Cell)) :- cell(Cell).
surveyed(mark(Genre, At)) :- slot(Genre, At).
surveyed(Area) :- in_area(Area, _).

% reads(Id, Value): the clue that could stand at Id, given the finished grid. A `generate` part may leave a place blank.
#defined wrong/1.  #defined unprinted_clue/1.
reads(Id, Value) :- asked(Id, Value), true_clue(Id, Value), not wrong(Id), not unprinted_clue(Id), not assuming.
#show reads(Id, Value) : reads(Id, Value), not assuming.

#program assume.

% With `read` and a puzzle's bare shape: any asked clue can be switched on, so one grounding serves many puzzles.
% An unswitched clue never holds. Its true_clue/2 is assumed instead, which is quicker where nothing else rests on it.
#defined unswitched/1.  #defined assuming_shape/0.
assuming.
asked(mark(Genre, At), none) :- all_given(Genre), slot(Genre, At).
{ assumed(Id, Value) } :- asked(Id, Value), not unswitched(Id).
holds(Id, Value) :- assumed(Id, Value).

#program generate.

% The shape may be chosen together with the solution.
#show marked/2.  #show region/2.  #show in_area/2.  #show setting/2.
