#program technique.

must_visit(Point, none) :- due_point(Point).
