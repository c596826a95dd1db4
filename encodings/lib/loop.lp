% One closed loop, never empty, that visits no point twice.
% In:  edge(Point, Other), each step that the loop could take, in reading order; optionally anchor/1 (see reach.lp).
% Out: link(Point, Other), occupied(Point).

#include "reach.lp".

{ link(Point, Other) } :- edge(Point, Other).

occupied(Point) :- link(Point, _).
occupied(Point) :- link(_, Point).

% The loop enters and leaves each of its points once.
:- occupied(Point), not 2 { link(Point, Other); link(Other, Point) } 2.
