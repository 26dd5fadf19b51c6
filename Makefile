PYTHON ?= python3
BIN := .venv/bin
EVERYTHING := --constraint requirements.lock --editable '.[ros-wheels,dev]'
# colcon and CMake must use the environment's own ROS, and not one that the shell has sourced.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export AMENT_PREFIX_PATH := $(CURDIR)/.venv
export CMAKE_PREFIX_PATH := $(CURDIR)/.venv
unexport PYTHONPATH $(if $(ROS_DISTRO),LD_LIBRARY_PATH COLCON_PREFIX_PATH RMW_IMPLEMENTATION)
# The tests start many processes, which must not each compile torch. CMake's make chooses its own number of jobs.
unexport PYTHONDONTWRITEBYTECODE MAKEFLAGS

.PHONY: setup demo test lint browser lock reference

setup: .venv/interfaces.done

demo: setup
	@$(BIN)/social-norms demo bags/demo --profile cpu
	@$(BIN)/social-norms demo bags/demo_queue --people /people --setting examples/reception.yaml --profile cpu
	@$(BIN)/social-norms demo examples/fall.mp4 --judges sight --profile cpu

# Compiling every installed module takes minutes, and the tests import few of them.
# Many tests wait for another process, so three workers are needed to keep two cores busy.
test:
	@$(MAKE) --jobs --no-print-directory PIP_FLAGS=--no-compile setup lint browser
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadgroup --no-loadscope-reorder

lint: .venv/packages.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The pages are tested in a real Chromium. Only root can have it installed here.
browser:
	@for name in chromium chromium-browser google-chrome; do command -v $$name > /dev/null && exit; done; \
	test "$$(id -u)" = 0 || { echo "The tests need Chromium: sudo apt-get install chromium" >&2; exit 1; }; \
	apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium > /dev/null

# After a change of a parameter, a flag, a topic or a file's field.
reference: setup
	$(BIN)/python docs/reference/generate.py

# After a change of requirements in setup.py. To upgrade a package, first remove its line from the lock.
# torch pins the CUDA libraries of its own build, so they are left out.
lock: setup
	$(BIN)/pip install --quiet --dry-run --ignore-installed --report .venv/resolved.json $(EVERYTHING)
	$(BIN)/python -c 'import json; print(*("{name}=={version}".format(**each["metadata"]).lower().split("+")[0] \
		for each in json.load(open(".venv/resolved.json", "rb"))["install"] if not each["is_direct"]), sep="\n")' \
		| grep -vE '^(triton=|nvidia-|cuda-)' | LC_ALL=C sort > requirements.lock

.venv/packages.done: setup.py requirements.lock
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/python -c 'import sys; sys.version_info[:2] in ((3, 11), (3, 12)) or sys.exit("The ROS wheels need Python 3.11 or 3.12: remove .venv and run make PYTHON=python3.12")'
	$(BIN)/pip install --quiet $(PIP_FLAGS) $(EVERYTHING)
	@# The wheels name include folders of the machine that built them.
	sed -i 's|"/opt/python/[^"]*"|""|' .venv/share/*/cmake/*generator_pyExport.cmake
	touch $@

.venv/interfaces.done: .venv/packages.done $(shell find interfaces)
	rm -rf .venv/colcon
	$(BIN)/colcon --log-base .venv/colcon/log build --paths interfaces --build-base .venv/colcon/build \
		--merge-install --install-base .venv --cmake-args -DBUILD_TESTING=OFF -Wno-dev --no-warn-unused-cli
	touch $@
