"""Time gpasp beside other solvers. docs/performance.md has the method and the results."""
