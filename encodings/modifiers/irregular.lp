%* genre
title: Irregular
aliases: [Jigsaw, Squiggly, Nonomino]
rules: The outlined areas are irregular.
modifies: sudoku
named: irregular-sudoku
needs: [a Latin square]
boards: any
symbols: any
assumed_shape: [regions]
keys:
  regions:
    place: regions
    bare: true
    required: true
    length: n
    excludes: [box, tic-tac-toe]
    about: "a grid of labels, one for each region"
*%
% In: region(Cell, Number).

#include "../lib/boxes.lp".

% The regions replace the boxes.
box(Cell, Region) :- region(Cell, Region).

%gpasp #include "../generate/irregular.lp".

#program assume.

{ region(Cell, 1..Size) } :- cell(Cell), size(Size, _), assuming_shape.
