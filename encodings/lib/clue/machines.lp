% A machine reads a clue's digits in order, and goes from state to state. It may have several ways to go.
% In:  facts: begins(Machine, State), goes(Machine, State, Digit, Next) and ends(Machine, State);
%      read_by(Clue, Machine), unless the machine bears the name of the clue's key;
%      optionally pause(Clue, Index), a place with no cell, at which the machine reads `pause`.
% Out: accepted(Clue), if some way leads from a beginning to an end. None leads over an empty cell.

#include "../digit/range.lp".
#include "steps.lp".

#defined read_by/2.  #defined begins/2.  #defined goes/4.  #defined ends/2.  #defined pause/2.

machine_of(Clue, Key) :- uses(Key, accepted), claim(Key, Clue), begins(Key, _), not read_by(Clue, _).
machine_of(Clue, Machine) :- read_by(Clue, Machine).

% Only the moves that lie on some way to an end are grounded.
may_reach(Clue, 0, State) :- machine_of(Clue, Machine), begins(Machine, State).
may_reach(Clue, Index+1, Next) :-
    may_reach(Clue, Index, State), cell_of(Clue, Index+1, _), machine_of(Clue, Machine), goes(Machine, State, Digit, Next), digit(Digit).
may_reach(Clue, Index, Next) :- pause(Clue, Index), may_reach(Clue, Index-1, State), machine_of(Clue, Machine), goes(Machine, State, pause, Next).
last_state(Clue, Index, State) :-
    may_reach(Clue, Index, State), not cell_of(Clue, Index+1, _), not pause(Clue, Index+1), machine_of(Clue, Machine), ends(Machine, State).
live_state(Clue, Index, State) :- last_state(Clue, Index, State).
live_state(Clue, Index-1, State) :- live_move(Clue, Index, State, _, _).
live_move(Clue, Index, State, Digit, Next) :-
    live_state(Clue, Index, Next), machine_of(Clue, Machine), goes(Machine, State, Digit, Next), digit(Digit), may_reach(Clue, Index-1, State),
    not pause(Clue, Index).
live_move(Clue, Index, State, pause, Next) :-
    pause(Clue, Index), live_state(Clue, Index, Next), machine_of(Clue, Machine), goes(Machine, State, pause, Next), may_reach(Clue, Index-1, State).

state_finishes(Clue, Index, State) :- last_state(Clue, Index, State).
state_finishes(Clue, Index-1, State) :-
    live_move(Clue, Index, State, Digit, Next), cell_of(Clue, Index, Cell), value(Cell, Digit), state_finishes(Clue, Index, Next).
state_finishes(Clue, Index-1, State) :- live_move(Clue, Index, State, pause, Next), state_finishes(Clue, Index, Next).
accepted(Clue) :- state_finishes(Clue, 0, _).

state_reached(Clue, 0, State) :- live_state(Clue, 0, State).
state_reached(Clue, Index, Next) :-
    live_move(Clue, Index, State, Digit, Next), cell_of(Clue, Index, Cell), value(Cell, Digit), state_reached(Clue, Index-1, State).
state_reached(Clue, Index, Next) :- live_move(Clue, Index, State, pause, Next), state_reached(Clue, Index-1, State).
digit_passes(Clue, Index, Digit) :- live_move(Clue, Index, State, Digit, Next), state_reached(Clue, Index-1, State), state_finishes(Clue, Index, Next).

% Redundant: each digit of a line must suit both the digits before it and those after it.
:- accepted(Clue), cell_of(Clue, Index, Cell), value(Cell, Digit), digit(Digit), not digit_passes(Clue, Index, Digit).

#program diagnose.

% Techniques follow a machine only where the rules demand that it accepts.
doubt(unaccepted(Key)) :- machine_of(Clue, _), claim(Key, Clue), in_force(Clue), not accepted(Clue).
