% In: machine_words(Clue, Words), the rule as a clause.

#include "../digit/courses.lp".

machine_key(Clue, Key) :- machine_of(Clue, _), claim(Key, Clue), not pause(Clue, _), not conceivable(unaccepted(Key)).
course(Clue, Machine, Words) :- machine_key(Clue, _), machine_of(Clue, Machine), machine_words(Clue, Words).
course(Clue, Machine, rule_of(Key)) :- machine_key(Clue, Key), machine_of(Clue, Machine), not machine_words(Clue, _).
course_begins(Machine, State) :- begins(Machine, State).
course_goes(Machine, State, Digit, Next) :- goes(Machine, State, Digit, Next), machine_input(Digit).
course_ends(Machine, State) :- ends(Machine, State).
