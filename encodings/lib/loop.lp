%* genre
provides: [a loop]
*%
% One closed loop, never empty, that visits no point twice.
% In:  edge(Point, Other), each step that the loop could take, in reading order; optionally anchor/1 (see reach.lp).
%      A genre that has a quicker way to the same loop, by its inside, says loop_by_inside.
% Out: link(Point, Other), occupied(Point).

#include "reach.lp".

#defined loop_explained/0.

% The loop runs from point to point.
{ link(Point, Other) } :- edge(Point, Other).

occupied(Point) :- link(Point, _), not loop_by_inside.
occupied(Point) :- link(_, Point), not loop_by_inside.

% The loop never ends and never branches.
:- occupied(Point), not loop_by_inside, not 2 { link(Point, Other); link(Other, Point) } 2.

#program explain.

% A player draws lines and sees no inside, so no reason may pass through one that no clue speaks of.
loop_explained.
