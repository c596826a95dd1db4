%* genre
title: Star Battle
aliases: [Two Not Touch]
rules: Place stars in some cells, at most one in each. Every row, every column and every outlined region holds exactly the
  given number of stars. Stars do not touch each other, not even at a corner.
group: objects
size: {square: true, max: 50, default: 10}
boards: {with: [square cells]}
keys:
  stars: {place: whole, value: number, required: true, max: 25, about: "the number of stars in each row, column and region"}
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost star, or 0 if it has none.
draw: {shaded: star}
puzzlink:
  starbattle: {data: [count stars, borders regions inner=.]}
clingo: [--eq=0, --trans-ext=no, --sign-def=pos]
*%
% In:  setting(stars, Stars), region(Cell, Region).
% Out: shaded(Cell) for the stars.
% A star settles far more than an empty cell, so the search tries stars first.

#include "../lib/touching.lp".

{ shaded(Cell) } :- cell(Cell).

% Each row holds the given number of stars.
:- setting(stars, Stars), size(Rows, _), Row = 1..Rows, not Stars { shaded((Row, Column)) } Stars.

% Each column holds the given number of stars.
:- setting(stars, Stars), size(_, Columns), Column = 1..Columns, not Stars { shaded((Row, Column)) } Stars.

% Each region holds the given number of stars.
region(Region) :- region(_, Region).
:- setting(stars, Stars), region(Region), not Stars { shaded(Cell) : region(Cell, Region) } Stars.

% Stars do not touch, not even at a corner.
:- shaded(Cell), shaded(Other), touching(Cell, Other), Cell < Other.

%gpasp #include "../generate/star-battle.lp".
