# Thin names for the everyday commands of `bonsai`.
# The shell reads P, JUDGE and DO from the environment, so that they stay text.

.PHONY: help new test watch listen contest run case stress bundle trace list practice
.DEFAULT_GOAL := help

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "  make %-14s %s\n", $$1, $$2 }'

new: ## Start a solution from the template: P=ID, or P=URL
	@bonsai new $${P:+"$$P"}

test: ## Judge every problem on its cases, or one with P=ID
	@bonsai test $${P:+"$$P"}

watch: ## Judge on every save: the solution being edited, or P=ID
	@bonsai watch $${P:+"$$P"}

listen: ## Take problems from the Competitive Companion extension
	@bonsai listen

contest: ## Listen and watch at once
	@bonsai watch --listen

run: ## Run the solution edited last, or P=ID, on what you type
	@bonsai run $${P:+"$$P"}

case: ## Type in a new case for the solution edited last, or P=ID
	@bonsai case $${P:+"$$P"}

stress: ## Find an input that breaks the solution edited last, or P=ID
	@bonsai stress $${P:+"$$P"}

bundle: ## Write the file to submit: P=ID, and JUDGE=NAME for another judge
	@bonsai bundle $${P:+"$$P"} $${JUDGE:+--judge "$$JUDGE"}

trace: ## Draw the search tree of the solution edited last, or P=ID
	@bonsai trace $${P:+"$$P"}

list: ## Show the ladder of problems, and your progress
	@bonsai list

practice: ## Drill what is next, or P=ID; then DO=check, DO=hint or DO=give-up
	@bonsai practice $${P:+"$$P"} $${DO:+"--$$DO"}
