"""Recording a drill: finding what a user has changed in a running lab, as steps that can be repeated and undone."""
