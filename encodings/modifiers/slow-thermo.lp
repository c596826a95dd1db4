%* genre
title: Slow Thermo
aliases: [Slow Thermometer, Slow Thermos]
rules: Along a thermometer, from its bulb to its tip, each digit is greater than the one before or equal to it.
modifies: sudoku
needs: [digits]
boards: any
keys:
  slow_thermometers:
    {place: path, distinct: true, directed: true, draw: thermometer, noun: slow thermometer,
     about: paths from bulb to tip}
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/lines.lp".

% On a slow thermometer, no digit is less than the one before it.
uses(slow_thermometers, fits).
fits(slow_thermometers, Digit, Next) :- digit(Digit), digit(Next), Digit <= Next.
