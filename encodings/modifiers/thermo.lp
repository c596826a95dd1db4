%* genre
title: Thermo
aliases: [Thermometer, Thermos]
rules: The digits on a thermometer rise strictly from its bulb to its tip.
modifies: sudoku
named: thermo-sudoku
needs: [digits]
boards: any
keys:
  thermometers: {place: path, directed: true, draw: thermometer, noun: thermometer, about: paths from bulb to tip}
*%

#include "../lib/clue/lines.lp".
#include "../lib/clue/order.lp".

% Each cell of a thermometer holds a digit, greater than the one before it.
uses(thermometers, rises).
wrong(Line) :- claim(thermometers, Line), not rises(Line).
