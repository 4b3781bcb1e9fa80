goal: L3
fail-on: [goal, regression, drift]
