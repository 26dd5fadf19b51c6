PYTHON ?= python3
BIN := .venv/bin
# Compiling every installed module takes minutes, and few of them are ever imported.
INSTALL := $(BIN)/pip install --quiet --no-compile --constraint requirements.lock
EVERYTHING := --editable '.[ros-wheels,dev]'
# colcon and CMake must use the environment's own ROS, and not one that the shell has sourced.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export AMENT_PREFIX_PATH := $(CURDIR)/.venv
export CMAKE_PREFIX_PATH := $(CURDIR)/.venv
unexport PYTHONPATH $(if $(ROS_DISTRO),LD_LIBRARY_PATH COLCON_PREFIX_PATH RMW_IMPLEMENTATION)
# The tests start many processes, which must not each compile torch. CMake's make chooses its own number of jobs.
unexport PYTHONDONTWRITEBYTECODE MAKEFLAGS

.PHONY: setup demo test lint models browser llama-server lock reference

setup: .venv/interfaces.done

demo:
	@$(MAKE) --jobs --no-print-directory JUDGES=speech,sight setup models
	@$(BIN)/social-norms demo bags/demo --profile cpu
	@$(BIN)/social-norms demo bags/demo_queue --people /people --setting examples/reception.yaml --profile cpu
	@$(BIN)/social-norms demo examples/fall.mp4 --judges sight --profile cpu

# Many tests wait for another process, so three workers are needed to keep two cores busy.
test:
	@$(MAKE) --jobs --no-print-directory setup lint models browser llama-server
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadgroup --no-loadscope-reorder -r fEs

lint: .venv/packages.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# They download while the packages are installed. If that fails, whatever needs a model tries again, and says why.
models: .venv/hub.done
	-@$(BIN)/python -c 'from social_norm_reasoner.models.files import prefetch; prefetch("$(JUDGES)")'

# The tests that need one of these two programs are skipped where it cannot be installed.
browser:
	-@for name in chromium chromium-browser google-chrome; do command -v $$name > /dev/null && exit; done; \
	test "$$(id -u)" = 0 || exit 0; \
	apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium > /dev/null

llama-server: .venv/hub.done
	-@command -v llama-server > /dev/null || test -x .venv/llama.cpp/bin/llama-server || ! command -v micromamba > /dev/null \
		|| micromamba create --quiet --yes --prefix '$(CURDIR)/.venv/llama.cpp' --channel conda-forge 'llama.cpp=*=cpu*'

# After a change of a parameter, a flag, a topic or a file's field.
reference: setup
	$(BIN)/python docs/reference/generate.py

# After a change of requirements in setup.py. To upgrade a package, first remove its line from the lock.
# torch pins the CUDA libraries of its own build, so they are left out.
lock: setup
	$(INSTALL) --dry-run --ignore-installed --report .venv/resolved.json $(EVERYTHING)
	$(BIN)/python -c 'import json; print(*("{name}=={version}".format(**each["metadata"]).lower().split("+")[0] \
		for each in json.load(open(".venv/resolved.json", "rb"))["install"] if not each["is_direct"]), sep="\n")' \
		| grep -vE '^(triton=|nvidia-|cuda-)' | LC_ALL=C sort > requirements.lock

.venv/hub.done: requirements.lock
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/python -c 'import sys; sys.version_info[:2] in ((3, 11), (3, 12)) or sys.exit("The ROS wheels need Python 3.11 or 3.12: remove .venv and run make PYTHON=python3.12")'
	$(INSTALL) huggingface-hub pydantic pyyaml
	touch $@

.venv/packages.done: .venv/hub.done setup.py
	$(INSTALL) $(EVERYTHING)
	@# The wheels name include folders of the machine that built them.
	sed -i 's|"/opt/python/[^"]*"|""|' .venv/share/*/cmake/*generator_pyExport.cmake
	touch $@

.venv/interfaces.done: .venv/packages.done $(shell find interfaces)
	rm -rf .venv/colcon
	$(BIN)/colcon --log-base .venv/colcon/log build --paths interfaces --build-base .venv/colcon/build \
		--merge-install --install-base .venv --cmake-args -DBUILD_TESTING=OFF -Wno-dev --no-warn-unused-cli
	touch $@
