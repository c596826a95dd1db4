% A direction of travel along the loop of loop.lp, and a count of checkpoints from its start. The direction is no part of
% a solution.
% In:  loop_start(Point); checkpoint(Point); checkpoint_total(Count), a fact: how many the loop passes.
% Out: heads(Point, Next), each step in that direction; checkpoints_passed(Point, Count), with the point's own.

#include "loop.lp".

loop_step(Point, Other; Other, Point) :- link(Point, Other).

% The loop is travelled in one direction.
1 { heads(Point, Other); heads(Other, Point) } 1 :- link(Point, Other).
1 { heads(Point, Other) : loop_step(Point, Other) } 1 :- occupied(Point).

% Checkpoints are counted from the start.
1 { checkpoints_passed(Point, 0..Total) } 1 :- occupied(Point), checkpoint_total(Total).
checkpoints_passed(Point, 0) :- loop_start(Point), occupied(Point).
arrives_with(Next, Count) :- checkpoints_passed(Point, Count), heads(Point, Next), not loop_start(Next).
checkpoints_passed(Point, Count) :- arrives_with(Point, Count), not checkpoint(Point).
checkpoints_passed(Point, Count+1) :- arrives_with(Point, Count), checkpoint(Point), checkpoint_total(Total), Count < Total.
