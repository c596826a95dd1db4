% A clue's meaning, stated by what goes against a value. That rules digits out sooner than what bears it out.
% In: wrong(Clue, Value); uses(Key, wrong_value).

#include "cells.lp".

#defined wrong/2.

% Nothing in the finished grid goes against a clue.
true_clue(Clue, Value) :- uses(Key, wrong_value), claim(Key, Clue, Value), Value != none, not wrong(Clue, Value).
