%* genre
title: Whispers
aliases: [German Whispers, Whisper Lines]
rules: Neighbours on a green line differ by at least half the greatest digit, rounded up, which is 5 with the digits 1 to 9.
  The puzzle may name another gap.
modifies: sudoku
needs: [digits]
boards: any
keys:
  whisper_lines: {place: path, draw: green-line, noun: whisper line, about: lines whose neighbours are far apart}
  whisper_gap:
    {place: whole, value: number, min: 1, about: "the least difference; by default half the greatest digit, rounded up"}
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/lines.lp".
#include "../lib/digit/order.lp".

whisper_least(Gap) :- setting(whisper_gap, Gap).
whisper_least((Top+1) / 2) :- top_digit(Top), not setting(whisper_gap, _).

% Neighbours on a green line hold digits that differ by at least the gap.
uses(whisper_lines, fits).
fits(whisper_lines, Digit, Next) :- digit(Digit), digit(Next), whisper_least(Gap), |Digit - Next| >= Gap.

% Redundant: of two neighbours on a green line, one is high and one is low.
whisper_step(Cell, Next, Gap) :- claim(whisper_lines, Line), in_force(Line), step_of(Line, Cell, Next), whisper_least(Gap).
:- whisper_step(Cell, Next, Gap), least_digit(Least), not at_least(Cell, Least+Gap), not at_least(Next, Least+Gap).
:- whisper_step(Cell, Next, Gap), top_digit(Top), at_least(Cell, Top-Gap+1), at_least(Next, Top-Gap+1).

%gpasp #include "../generate/whispers.lp".
