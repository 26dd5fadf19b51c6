"""Several threads on one entailment backend. Tiny random models stand behind the real tokenizers."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event, current_thread, main_thread

import numpy as np
import pytest
import torch
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from social_norm_reasoner.assembly import Choices, load_profile
from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.errors import BackendError
from social_norm_reasoner.models import entailment
from social_norm_reasoner.models.backend import Question
from social_norm_reasoner.models.loading import local_first

STUCK_SECONDS = 60
"""Only a failing test waits for this long."""
TINY = {"hidden_size": 32, "pooler_hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 4}


@pytest.fixture(scope="module")
def tiny_profile(tmp_path_factory):
    def shrunk(name, kind):
        folder = tmp_path_factory.mktemp("tiny")
        config = local_first(name, lambda path, offline: AutoConfig.from_pretrained(path, local_files_only=offline))
        config.update(TINY | {"num_hidden_layers": 6, "initializer_range": 0.3})
        kind.from_config(config, dtype=torch.float32).save_pretrained(folder)
        tokenizer = local_first(
            name, lambda path, offline: AutoTokenizer.from_pretrained(path, local_files_only=offline)
        )
        tokenizer.save_pretrained(folder)
        return str(folder)

    torch.manual_seed(0)
    cpu = load_profile(Choices(profile="cpu"))
    judge, embedder = shrunk(cpu.model, AutoModelForSequenceClassification), shrunk(cpu.embedding_model, AutoModel)
    return cpu.model_copy(update={"model": judge, "embedding_model": embedder})


def choose(backend, text, claims=1):
    questions = [Question(f"Someone eats {'very ' * n}ripe fruit.") for n in range(claims)]
    return np.array([answer.yes for answer in backend.choose(Scene(lines=(Line(0, text),)), questions)])


def long_choose(backend):
    return choose(backend, "Ann eats a pear. " * 20, claims=12)


def encode(backend):
    return backend.encode("Somebody call an ambulance!")


@pytest.mark.parametrize("held_call", [long_choose, encode])
def test_no_call_waits_for_one_that_is_in_the_middle_of_a_pass(tiny_profile, held_call):
    calls = [lambda backend: backend.encode("Help, a fire!"), lambda backend: choose(backend, "Bob sings."), held_call]
    alone, shared = entailment.load(tiny_profile), entailment.load(tiny_profile)
    expected = [call(alone) for call in calls]
    inside, go_on = Event(), Event()

    def hold(*_):
        if current_thread() is not main_thread():
            inside.set()
            assert go_on.wait(STUCK_SECONDS), "the other calls waited for this one"

    shared._judge.base_model.encoder.layer[1].register_forward_pre_hook(hold)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(held_call, shared)
        assert inside.wait(STUCK_SECONDS)
        results = [call(shared) for call in calls[:-1]]
        go_on.set()
        results.append(held.result())
    for result, wanted in zip(results, expected, strict=True):
        np.testing.assert_array_equal(result, wanted)


@pytest.mark.parametrize("call", [long_choose, encode])
def test_what_two_threads_ask_at_once_is_computed_once(tiny_profile, call):
    backend, passes, has_second = entailment.load(tiny_profile), [], Event()

    def hold(_module, inputs):
        passes.append(inputs[0].sum().item())
        has_second.set() if len(passes) > 1 else has_second.wait(0.3)

    backend._judge.base_model.encoder.layer[1].register_forward_pre_hook(hold)
    with ThreadPoolExecutor(2) as pool:
        np.testing.assert_array_equal(*pool.map(call, [backend, backend]))
    assert len(passes) == len(set(passes)) > 0


def test_results_do_not_depend_on_the_threads_even_as_pairs_are_forgotten(tiny_profile, monkeypatch):
    monkeypatch.setattr(entailment, "REMEMBERED_PAIRS", 8)
    start = Barrier(3, timeout=STUCK_SECONDS)

    def work(backend, n):
        texts = [f"Guest {(n + turn) % 5} eats {'a lot, ' * turn}and leaves." for turn in range(10)]
        return np.concatenate([part for x in texts for part in (choose(backend, x, 6), backend.encode(x).ravel())])

    def work_together(n):
        start.wait()
        return work(shared, n)

    alone, shared = entailment.load(tiny_profile), entailment.load(tiny_profile)
    with ThreadPoolExecutor(3) as pool:
        np.testing.assert_array_equal(list(pool.map(work_together, range(3))), [work(alone, n) for n in range(3)])


def test_the_lower_layers_give_the_states_of_the_whole_model(tiny_profile):
    backend, tokens = entailment.load(tiny_profile), torch.arange(5, 15)[None]
    with torch.inference_mode():
        whole, lower = (model(tokens, output_hidden_states=True) for model in (backend._judge, backend._lower))
    assert (len(whole.hidden_states), len(lower.hidden_states)) == (7, 5)
    assert all(map(torch.equal, whole.hidden_states, lower.hidden_states))


@pytest.mark.parametrize("call", [long_choose, encode])
def test_a_closed_backend_says_so(tiny_profile, call):
    backend = entailment.load(tiny_profile)
    backend.close()
    with pytest.raises(BackendError, match="closed"):
        call(backend)
