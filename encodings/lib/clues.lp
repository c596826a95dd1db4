% Clues, each with an identity, so that one rule file serves solving, diagnosis and generation.
% In:  given(Id, Value), all_given(Genre), and slot(Genre, At) for each place where the genre's marks could stand.
% Out: holds(Id, Value), which every rule about a clue must use, and firm(Id, Value).

#defined given/2.  #defined marked/2.  #defined option/1.
#defined all_given/1.  #defined slot/2.
#defined dropped/2.  #defined diagnosing/0.

clue(Id, Value) :- given(Id, Value).

% Where all marks are given, the absence of one is a clue too.
clue(mark(Genre, At), none) :- all_given(Genre), slot(Genre, At), not given(mark(Genre, At), _).

holds(Id, Value) :- clue(Id, Value), not dropped(Id, Value).

% A firm clue cannot be dropped in this run, so the grounder may leave out what it forbids.
firm(Id, Value) :- clue(Id, Value), not diagnosing.

#program diagnose.

diagnosing.
{ dropped(Id, Value) } :- clue(Id, Value).

#program read.

% reads(Id, Value): the clue that could stand at Id, given the finished grid.
#defined reads/2.
#show reads(Id, Value) : reads(Id, Value).
