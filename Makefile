# Thin names for the everyday commands. `cargo bonsai` is an alias, in .cargo/config.toml.
# The shell reads P, AGAINST, GUESS, JUDGE, DO and B from the environment, so that they stay text.

.PHONY: help new paste test watch listen contest run case stress profile bundle trace list practice check check-examples check-page bench tool
.DEFAULT_GOAL := help

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "  make %-14s %s\n", $$1, $$2 }'

new: tool ## Start a solution from the template: P=ID, or P=URL
	@cargo bonsai new $${P:+"$$P"}

paste: tool ## Take a problem from the statement that you copied, into P=ID if given
	@cargo bonsai paste $${P:+"$$P"}

test: tool ## Judge every problem on its cases, or one with P=ID
	@cargo bonsai test $${P:+"$$P"}

watch: tool ## Judge on every save: the solution being edited, or P=ID
	@cargo bonsai watch $${P:+"$$P"}

listen: tool ## Take problems from the Competitive Companion extension
	@cargo bonsai listen

contest: tool ## Listen and watch at once
	@cargo bonsai watch --listen

run: tool ## Run the solution edited last, or P=ID, on what you type
	@cargo bonsai run $${P:+"$$P"}

case: tool ## Type in a new case for the solution edited last, or P=ID
	@cargo bonsai case $${P:+"$$P"}

stress: tool ## Find an input that breaks the solution edited last, or P=ID; AGAINST=OTHER, GUESS=1
	@cargo bonsai stress $${P:+"$$P"} $${AGAINST:+--against "$$AGAINST"} $$(case "$$GUESS" in (""|0|no|false|off) ;; (*) echo --guess ;; esac)

profile: tool ## Find the slowest input of the solution edited last, or P=ID, and the line to blame; GUESS=1
	@cargo bonsai profile $${P:+"$$P"} $$(case "$$GUESS" in (""|0|no|false|off) ;; (*) echo --guess ;; esac)

bundle: tool ## Write the file to submit: P=ID, and JUDGE=NAME for another judge
	@cargo bonsai bundle $${P:+"$$P"} $${JUDGE:+--judge "$$JUDGE"}

trace: tool ## Draw the search tree of the solution edited last, or P=ID
	@cargo bonsai trace $${P:+"$$P"}

list: tool ## Show the ladder of problems, and your progress
	@cargo bonsai list

practice: tool ## Drill what is next, or P=ID; then DO=check, DO=hint or DO=give-up
	@cargo bonsai practice $${P:+"$$P"} $${DO:+"--$$DO"}

check: ## Run all of the project's own tests
	cargo test --package algo --lib --examples
	cargo test --package algo --doc
	cargo test --package bonsai-cp

check-examples: ## Bundle and run every documentation example of itertools and proconio, and the large crates
	cargo test --profile tool --package bonsai-cp --test cli crates:: -- --ignored

check-page: ## Lint the trace page and drive it in browsers; needs Node, Chromium and Firefox
	cargo build --profile tool --package bonsai-cp
	cd tool && npm ci --no-audit --no-fund && npm run lint && npm test

bench: ## Run the benchmarks, or one with B=NAME; B=queens takes PEER='command'
	cargo bench --profile tool --package bonsai-cp --bench bench -- $${B:+"$$B"}

# The alias is quiet, so the long first build happens here, where it shows its progress.
tool:
	@test -e "$${CARGO_TARGET_DIR:-target}/tool/bonsai" || cargo build --profile tool --package bonsai-cp
