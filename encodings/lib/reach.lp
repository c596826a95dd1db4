% Connectivity: the occupied points form one piece, which is not empty.
% In: occupied(Point); link(Point, Other), or leads(Point, Other) for a connection that is not drawn;
%     optionally anchor(Point), for a few points of which one is sure to be occupied.
% Anchors only save time: the sooner the root is known, the sooner a detached piece is noticed.

#include "grid.lp".

#defined anchor/1.  #defined leads/2.

% The root is the first occupied anchor.
anchored :- anchor(_).
outranked(Point) :- anchor(Point), anchor(Other), Other < Point, occupied(Other).
root(Point) :- anchor(Point), occupied(Point), not outranked(Point).

% Without anchors it is the first occupied point in reading order, found by one linear scan.
rank((Row, Column), Row * (Columns+1) + Column) :- not anchored, size(Rows, Columns), Row = 0..Rows, Column = 0..Columns.
occupied_before(Rank+1) :- rank(Point, Rank), occupied(Point).
occupied_before(Rank+1) :- rank(_, Rank), occupied_before(Rank).
root(Point) :- rank(Point, Rank), occupied(Point), not occupied_before(Rank).

reached(Point) :- root(Point).
reached(Other) :- reached(Point), link(Point, Other).
reached(Point) :- reached(Other), link(Point, Other).
reached(Other) :- reached(Point), leads(Point, Other).

% Every occupied point is reached from the root.
:- occupied(Point), not reached(Point).

% Some point is occupied.
:- not root(_).
