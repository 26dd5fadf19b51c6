"""Post each referral to the webhook whose address is in $REFERRAL_WEBHOOK, until it is accepted."""

import json
import logging
import os
import sys
import threading
import time
import urllib.request
from collections import deque
from http.client import HTTPException
from queue import SimpleQueue
from typing import Any
from urllib.parse import urlsplit

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

TIMEOUT_SECONDS = 10.0
FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 10.0

log = logging.getLogger("forward_referrals")


class NoRedirects(urllib.request.HTTPRedirectHandler):
    """urllib would follow one with a GET, and so report success for a referral that never arrived."""

    def redirect_request(self, *_: Any) -> None:
        return None


class Webhook:
    """Posts on a thread of its own, so that a slow server holds up no subscription."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._known: deque[str] = deque(maxlen=1000)
        self._waiting: SimpleQueue[tuple[str, bytes]] = SimpleQueue()
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, *referrals: dict[str, Any]) -> None:
        for referral in referrals:
            key = f"{referral['incident']}-{referral['sanction']['not_before']}"  # A new act gives a new key.
            if key not in self._known:
                self._known.append(key)
                self._waiting.put((key, json.dumps(referral).encode()))

    def _run(self) -> None:
        opener, pause = urllib.request.build_opener(NoRedirects), FIRST_PAUSE_SECONDS
        while True:
            key, body = self._waiting.get()
            headers = {"Content-Type": "application/json", "Idempotency-Key": key}
            try:
                opener.open(urllib.request.Request(self._url, body, headers), timeout=TIMEOUT_SECONDS).close()
            except (OSError, HTTPException, ValueError) as error:
                log.warning("Referral %s is not delivered yet: %s", key, error)
                self._waiting.put((key, body))  # At the back, so that one that is refused blocks no other.
                time.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
            else:
                log.info("Referral %s is delivered.", key)
                pause = FIRST_PAUSE_SECONDS


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    address = urlsplit(os.environ.get("REFERRAL_WEBHOOK", ""))
    if address.scheme not in ("http", "https") or not address.hostname:
        log.error("Set REFERRAL_WEBHOOK to an http or https address.")
        sys.exit(2)
    webhook = Webhook(address.geturl())
    rclpy.init()
    node = rclpy.create_node("forward_referrals")
    # The list has what was referred before this program started. The other topic has what is too brief to be listed.
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.create_subscription(
        String, "social_norm_reasoner/open_referrals_json", lambda m: webhook.send(*json.loads(m.data)), latched
    )
    node.create_subscription(
        String, "social_norm_reasoner/referrals_json", lambda m: webhook.send(json.loads(m.data)), 100
    )
    try:
        rclpy.spin(node)
    except (KeyboardInterrupt, ExternalShutdownException):
        rclpy.try_shutdown()


if __name__ == "__main__":
    main()
