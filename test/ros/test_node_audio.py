"""The real voice detector, Whisper and sound judge in the real node."""

import array

import numpy as np
from robot import NORMS, SCRIPTED, Robot
from scipy.signal import resample_poly
from sounds import RATE, scream, speech
from std_msgs.msg import String


def test_a_microphone_needs_only_its_topic(tmp_path, speech_env):
    from speech_msgs.msg import AudioData, AudioDataStamped, AudioInfo

    def play(samples):
        """In stereo of opposite phase, at 48 kHz, and with no sound after it."""
        data = (np.outer(resample_poly(samples, 3, 1), [1, -1]).clip(-1, 1) * 32767).astype("<i2").tobytes()
        for start in range(0, len(data), 40_000):
            microphone.publish(AudioDataStamped(audio=AudioData(data=array.array("B", data[start : start + 40_000]))))

    command = [*SCRIPTED, "node", "--profile", "gpu", "--judges", "sound,model", "--calibration", "none"]
    command += ["--norms", NORMS]
    topics = {"audio_topic": "audio/stamped", "dialogue_topic": "none", "camera_topic": "none"}
    with Robot(tmp_path, command=command, env=speech_env, whisper="tiny", evidence_lines=True, **topics) as robot:
        report = robot.ready(600)
        assert ("the microphone has sent nothing" in report["message"], report["hearing"]) == (True, "no")
        wrong = robot.node.create_publisher(String, "audio/stamped", 1)
        robot.report(lambda report: "String holds no sound" in report["message"])
        robot.node.destroy_publisher(wrong)
        decisions, info = robot.decisions(), robot.publisher(AudioInfo, "audio/audio_info")
        microphone = robot.publisher(AudioDataStamped, "audio/stamped")
        info.publish(AudioInfo(channels=2, sample_rate=48_000, sample_format="S16LE", coding_format="wave"))
        robot.meet()
        play(speech())
        robot.until(lambda: decisions, 120)
        assert (decisions[0]["norm"], "you idiot" in decisions[0]["evidence"]["lines"][0]) == ("verbal_abuse", True)
        play(scream())
        [referral] = robot.until(lambda: robot.lists.get("open_referrals_json"))
        assert (referral["danger"], referral["subject"]) == ("Someone screams.", None)
        timer = robot.node.create_timer(1.0, lambda: play(np.zeros(RATE)))
        assert robot.report(lambda report: "may be muted" in report["message"])["hearing"] == "no"
        timer.cancel()
