%* genre
title: Shaded Outside
rules: Every shaded cell lies outside the loop.
group: lines
modifies: yajilin
needs: [shaded cells off its loop]
boards: {with: [straight lines, no seam]}
*%
% In: shaded(Cell), and the loop of lib/cell_loop.lp.

#include "../lib/loop_inside.lp".

uses(shaded_outside, enclosed).

% Every shaded cell lies outside the loop.
:- shaded(Cell), enclosed(Cell).

%gpasp #include "../generate/shaded-outside.lp".
