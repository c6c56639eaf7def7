"""Why data is stale or missing. A problem is a stable code with values, and gets its sentence here.

Code decides by `Problem.code`, never by the sentence. Codes are recorded, so never rename one.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.secrets.passwords import without_passwords

CHECK_GCS = "Check the address, that Ray is running there, and any port forward."
CHECK_DASHBOARD = "Check the address, that Ray's dashboard is running there, and any port forward."
CHECK_PROXY = "Check the address and the proxy, or add the cluster's host to no_proxy."
TLS_VARIABLES = "RAY_USE_TLS, RAY_TLS_CA_CERT, RAY_TLS_SERVER_CERT and RAY_TLS_SERVER_KEY"
_CHECK_LOGIN = "Check the address, or pass the login in headers=."
_NO_ANSWER = "No answer from {place}:"
_MAY_BE_OUTDATED = "so some may be missing or out of date. Its GCS port gives them all."

SENTENCES = {
    "other": "{text}",
    # ipyray itself
    "internal_error": "A bug in ipyray caused {error} while {activity}. To report it, set the "
    "environment variable IPYRAY_LOG to a file's path, run your code again, and send that file.",
    "out_of_memory": "ipyray ran out of memory while {activity}. Free some on this machine.",
    "collector_ended": "ipyray's collector process ended ({how}), and is being restarted. "
    "If this lasts, check the free memory, or reinstall ipyray.",
    "collector_not_running": "ipyray's collector process is not running. Try again.",
    "collector_silent": "ipyray's collector process has sent nothing for a while. This machine may "
    "be overloaded, or may have been asleep. If this lasts, call ipyray.watch() for a new monitor.",
    "closed": "This monitor is closed. Call ipyray.watch() for a new one.",
    "paused": "Paused, since no view was on screen. Polling resumes when a view is shown.",
    "forked": "This monitor was inherited through a fork, so it gets no new readings in this "
    "process. For fresh data, call ipyray.watch(monitor) or ipyray.watch(address) here.",
    "no_first_reading": "No reading of {address} came within {seconds:g} s. "
    "This machine or the head node may be overloaded: try again.",
    "query_timeout": "The cluster gave no answer within {seconds:g} s. "
    "It may be overloaded: try again.",
    "too_many_requests": "The kernel is still answering earlier requests. Try again shortly.",
    "request_unknown": "The kernel did not understand this page's request. Reload the page.",
    "disconnected": "The cluster cannot be reached. Try again once it is back.",
    "not_recorded": "Nothing was recorded here: the watcher was asleep or held up.",
    "recording_damaged": "The recording is damaged or cut short here.",
    "recording_failed": "{details}",
    "notify_failed": "{messages} could not be delivered to {receiver}: {cause}. "
    "Check that receiver. Later messages are still tried.",
    "notify_hanging": "A message to {receiver} has taken over {seconds:g} s, and later ones wait "
    "behind it. Check that receiver.",
    "alerts_unknown": "Not enough of the cluster could be read to say that no error stands.",
    # Finding the cluster
    "not_attached": "This Python process is not attached to a Ray cluster. Call ray.init(), pass "
    'an address such as "head:6379" or "auto", or try ipyray.dashboard(ipyray.demo().address).',
    "no_local_cluster": "No Ray cluster was found on this machine, and RAY_ADDRESS names none. "
    "Start one with ray.init() or `ray start --head`, or pass an address such as "
    '"head:6379" or the one that the demo printed.',
    "bad_address": "{details}",
    "address_origin": "The address comes from {origin}.",
    "ray_not_installed": 'Ray is not installed here. Run: pip install "ray[default]"',
    "cluster_starting": "The cluster at {address} is still starting. Wait a moment.",
    "replaced": "The connection to {address} has ended, or leads to another cluster now.",
    "other_cluster": "{address} belongs to another cluster. "
    "Pass this cluster's dashboard as dashboard_url=.",
    "no_dashboard": "The cluster runs no dashboard.",
    "not_a_dashboard": "{address} is not a Ray dashboard. " + CHECK_DASHBOARD,
    "needs_dashboard_url": "Pass the dashboard's URL instead.",
    # Connections
    "no_answer": "No answer from {place}.",
    "reconnecting": "No answer from {address}. Reconnecting.",
    "timeout": _NO_ANSWER + " it was silent for {seconds:g} s. {advice}",
    "reply_timeout": _NO_ANSWER + " it did not finish a reply in time. {advice}",
    "connection_refused": _NO_ANSWER + " the connection was refused. {advice}",
    "unknown_host": _NO_ANSWER + " the host name is unknown. {advice}",
    "no_connection": _NO_ANSWER + " no connection could be made. {advice}",
    "no_gcs_connection": _NO_ANSWER + " no connection to a GCS could be made. {advice}",
    "no_tls_connection": _NO_ANSWER + " no TLS connection could be made. {advice}",
    "grpc_error": _NO_ANSWER + " gRPC reports {status}. {advice}",
    "reply_cut": _NO_ANSWER + " its reply was cut short. {advice}",
    "not_http": _NO_ANSWER + " it broke off, or does not speak HTTP. {advice}",
    "not_tls": 'No answer from {address}: it does not speak TLS. Try "http://".',
    "untrusted_certificate": "No answer from {address}: its certificate is not trusted. "
    "Pass a CA file as verify=.",
    "proxy_login": _NO_ANSWER + " the proxy needs another user name and password in its URL. "
    "{advice}",
    "proxy_status": _NO_ANSWER + " the request failed with status {status}. {advice}",
    "proxy_failed": _NO_ANSWER + " the proxy did not connect. {advice}",
    "through_proxy": "The request went through {proxy}. " + CHECK_PROXY,
    "bad_proxy": "{variable} names no proxy that ipyray can use. Set it to a URL such as "
    '"http://proxy:3128" or "socks5h://proxy:1080", or add the cluster to no_proxy.',
    "socks_not_installed": 'To reach the cluster through {proxy}, run: pip install "httpx[socks]". '
    "Or add the cluster's host to no_proxy.",
    # Credentials
    "token_needed": "{address} needs a token, and {origin} {reason}. "
    "Pass token=, set RAY_AUTH_TOKEN, or copy the head's ~/.ray/auth_token here.",
    "token_refused": "{address} refused the token from {origin}. "
    "Pass this cluster's own as token=, or set RAY_AUTH_TOKEN.",
    "login_may_reach_ray": "If the token is right, the proxy may be passing the Authorization "
    "header of headers= on to Ray. Have the proxy empty that header.",
    "token_too_long": "The token from {origin} is too long for {address}: it has {length:,} "
    "characters. Check that it holds the token and nothing else.",
    "headers_too_long": "headers= is too long for {address}. Pass only the login.",
    "login_refused": "{address} refuses the request, and it is not Ray that asks for a token. "
    "Pass a proxy's login in headers=; a dashboard with authentication off refuses any "
    "Authorization header that reaches it.",
    "redirected": "{address} redirects, perhaps to a login page, and redirects are not followed. "
    + _CHECK_LOGIN,
    "no_certificate": "{path} holds no certificate. Pass a PEM file as verify=.",
    "tls_file_missing": "{variable} names {path}, which is no file. Copy the head's there.",
    "tls_incomplete": "Set both RAY_TLS_SERVER_CERT and RAY_TLS_SERVER_KEY, as on the head.",
    # Replies
    "unanswered": "Ray has not answered a request for {what}. "
    "The head node may be overloaded, frozen or cut off.",
    "not_understood": "Ray's answer was not understood ({error}). "
    "Check that the cluster runs Ray 2.49 or later, and that ipyray is up to date.",
    "protocol_changed": "The GCS at {address} uses a form of {what} that this ipyray does not "
    "know. Try a later ipyray.",
    "needs_dashboard": "The dashboard could be read instead of the GCS.",
    "call_refused": "The GCS at {address} refused {method}: {reason}",
    "gcs_down": "The dashboard at {address} answers, but its GCS does not. "
    "The head node is failing, or the cluster has ended.",
    "http_status": "{address} answered {status} to {path}. " + CHECK_DASHBOARD,
    "not_json": "{address} answered with something other than Ray's JSON, perhaps a login page. "
    + _CHECK_LOGIN,
    "reply_garbled": "The reply to {path} is cut short or garbled. " + CHECK_DASHBOARD,
    "reply_too_large": "The reply to {path} is over the limit of {mebibytes} MiB.",
    "gcs_reply_too_large": "A reply of {address} is over the limit of {mebibytes} MiB, "
    "or the head is short of memory.",
    "rows_skipped": "{count:,} of {total:,} {what} could not be understood, and are left out.",
    "events_dropped": "Only the newest {kept:,} rows are kept. "
    "At least {count:,} older ones were dropped.",
    "still_reading": "Some tables are still being read.",
    "clock_offset": "The head's clock is {duration} {side} this one. Times are the head's.",
    # Reading through the dashboard alone
    "dashboard_only": "Only the dashboard is read.",
    "gcs_unreachable": "The cluster's GCS port cannot be reached.",
    "gcs_refused": "The server on the cluster's GCS port refused access.",
    "amounts_rounded": "Amounts of memory are rounded, and use may be 5 s old.",
    "idle_times_unknown": "Idle times are unknown, and so is draining unless autoscaler v2 logs "
    "it.",
    "gpu_ids_late": "GPU ids come up to 30 s late, and are empty until then.",
    "strategies_unknown": "Strategies are known only of groups that were seen waiting.",
    "bundle_use_unknown": "Where tasks run in groups, a bundle's use is unknown.",
    "selectors_unknown": "The label selectors of tasks are unknown.",
    "task_groups_unknown": "Ray's dashboard does not tell in which groups {count:,} tasks wait.",
    "list_truncated": "Ray's dashboard looks at only {count:,} of {total:,} {what}, ended ones "
    "included, " + _MAY_BE_OUTDATED,
    "list_limited": "Ray's dashboard lists only {count:,} of {total:,} {what}, " + _MAY_BE_OUTDATED,
    "dead_actors_missing": "Some dead actors are not listed.",
    "report_stopped": "Ray's monitor has written no report for over {seconds:g} s, and the "
    "dashboard has no other figures. See monitor.log, or forward the GCS port too.",
    "report_old": "The last report of Ray's monitor is old, so these figures may be too.",
    "report_missing": "Ray's monitor has not reported which work is waiting.",
    "report_unreadable": "{count} lines about waiting work could not be understood.",
    "figures_missing": "The dashboard has no figures yet for {count:,} of {total:,} nodes. "
    "If this lasts, Ray's monitor process is not running: forward the GCS port too.",
    # Logs
    "file_unreadable": "{path} could not be read: {reason}.",
    "not_a_log_name": "{name!r} is not the name of a log file. "
    'Give its path within the log folder, such as "raylet.out" or "serve/proxy.log".',
    "log_gone": "Ray could not serve {name}: the file or its node is gone.",
    "download_cut": "The download of {name} did not finish.",
    "log_rotated": "{name} was rotated or cut, so lines may have been missed.",
    "log_start_gone": "The start of {name}, which has the limits, is gone.",
    "log_name_unknown": "No {kind} is known as {name!r}. {candidates}",
    "log_name_ambiguous": "{name!r} could be {count:,} {kind}s: {candidates}. Pass the id of one.",
    "log_file_unknown": "Node {node} has no log file {name!r}. Its files are: {candidates}.",
    "log_file_ambiguous": "The log of {owner} could be any of {candidates}. "
    "Ask for one as a file of node {node}.",
    "log_not_found": "Node {node} has no log of {owner}. The file may have been deleted, or Ray "
    "may have been told not to write logs to files.",
    "log_no_process": "Ray names no process for {owner}, so there is no log to read. "
    "It has not started, is being restarted, or never could start.",
    "log_node_dead": "Node {node} is dead, and its logs went with it.",
    "log_of_dead_node": "Node {node} is dead. Its log is still on this machine's disk.",
    "log_needs_dashboard": "The logs of node {node} are not on this machine, and only Ray's "
    "dashboard can fetch them.",
    "log_of_plain_driver": "Ray keeps no log of job {job}: it was not submitted through the Jobs "
    "API, so its output went only to its own terminal or notebook. Ask for the log of one of its "
    "actors or tasks.",
    "log_of_actor": "Ray keeps no separate log of an actor's call, so this is the whole actor's.",
    "log_of_process": "Ray does not tell where this task's output begins, so this is the log of "
    "its whole process, which may have run other tasks too.",
    "log_after_restart": "The actor was restarted, and this is the log of its latest process. "
    "If the process before it failed, the Failures view keeps its last lines.",
    "log_streams_joined": "Ray writes a job's stdout and stderr to one file.",
    "log_too_large": "Earlier lines are left out, since at most {mebibytes} MiB are read.",
    "log_partly_searched": "Only the last {count:,} lines were searched.",
    "log_lines_missed": "Lines may be missing here: the log grew too fast, or was rotated.",
    "log_new_process": "The lines that follow are those of a new process.",
    "log_not_recorded": "A recording has only the last lines of each failure's log, and none of "
    "{owner}. To read that log, watch the cluster itself.",
    "log_kept_lines": "These are only the last lines, which were kept with a failure at {time}.",
    # Stacks
    "stacks_switched_off": "Profiling is switched off on this cluster, so stacks cannot be read. "
    "To switch it on, set RAY_DASHBOARD_ENABLE_PROFILING=1 on the head node before Ray starts.",
    "stacks_refused": "{address} refuses to dump stacks. Set RAY_DASHBOARD_ENABLE_PROFILING=1 on "
    "the head node before Ray starts, and let any proxy pass /worker/traceback.",
    "stacks_need_dashboard": "Only Ray's dashboard can read stacks.",
    "stacks_no_py_spy": "Ray finds no py-spy on that node. Run `pip install py-spy` there, and "
    "have it on the PATH with which Ray starts.",
    "stacks_not_permitted": "py-spy may not trace the process. Give it root's rights on that node "
    "(`sudo chown root $(which py-spy) && sudo chmod u+s $(which py-spy)`). A container also needs "
    "the capability SYS_PTRACE.",
    "stacks_failed": "Ray could not dump the process. Try again. If this lasts, run "
    "`py-spy dump --pid` with its process id on its node, which says why.",
    "stacks_no_process": "No process is running {owner}, so there are no stacks to read. "
    "It has ended, has not started, or is being restarted.",
    "stacks_process_gone": "The process has ended.",
    "stacks_empty": "The process is running no Python code.",
    "stacks_cut": "The dump is cut at {kibibytes} KiB, so some frames and threads are missing.",
    "stacks_over_limit": "Reading stopped at the limit of {seconds} s or {mebibytes} MiB. "
    "Pass a rank's actor id as actor= to read it.",
    "stacks_of_ranks": "The stacks of {ranks} could not be read in full.",
    "stacks_task_ended": "The task ended at about that moment, so these may be the stacks of "
    "whatever its process ran next.",
    "stacks_not_recorded": "A recording has no stacks. To read them, watch the cluster itself.",
    # Resources and waiting work
    "physical_use_unknown": "Physical use is unknown.",
    "stores_unmeasured": "The object store of {nodes} has not been measured, so it may be fuller "
    "than shown: without a measurement, Ray leaves out copies and objects that it has spilled.",
    "processes_unread": "The processes of {count:,} of the emptier nodes were left unread, to "
    "limit the load on the head node.",
    "negative_amounts": "Ray's figures for {resources} are inconsistent: a part is negative. "
    "They are given as reported.",
    "too_many_shapes": "Ray lists {count} shapes of waiting work, which is its limit. "
    "It drops and undercounts the others.",
    # Tasks and failures
    "tasks_missed": "Ray dropped the records of {count:,} task attempts before they could be read, "
    "so the marked counts are lower bounds.",
    "tasks_lost": "Ray's GCS has restarted and lost its task records, so the marked counts are "
    "lower bounds. Tasks that were waiting or running at that time are no longer listed.",
    "tasks_unread": "The records of {count:,} task attempts were left unread, to limit the load on "
    "the head node, so the marked counts are lower bounds.",
    "tasks_cut": "Only {kept:,} of {total:,} task attempts are listed: the unfinished ones, and "
    "the latest that failed or finished.",
    "tasks_late": "Ray holds {count:,} task records, which are costly to read, so they are read "
    "only every {period}.",
    "worker_exits_unknown": "Why a restarted actor died may be unknown.",
    # Tune and Serve
    "trial_endings_unread": "Task records have not been read, so how trials ended may be unknown.",
    "trials_missed": "Ray may have dropped the records of some ended trials before they were read, "
    "so their counts are lower bounds.",
    "old_sweeps_dropped": "Only the latest {count} sweeps are listed.",
    "sweeps_merged": "Sweeps of one trainable that follow each other at once are counted together.",
    "replica_states_unknown": "Without the log of Serve's controller, a replica whose constructor "
    "is still running counts as running, and only crashes count as restarts.",
    # The autoscaler
    "head_not_registered": "The head node has not registered yet.",
    "launches_missing": "Limits and past launches may be missing.",
    "ended_types_unknown": "Autoscaler v1 keeps no type for nodes that ended before watching.",
    "autoscaler_unconfirmed": "No autoscaler has been seen at work, but its log cannot be read to "
    "make sure. Pass the RayCluster's YAML as spec= to give its limits.",
    "limits_may_change": "Node types and limits are those that the autoscaler logged when it "
    "started, and Ray does not tell of later changes. Pass {file} as spec= to give the current "
    "ones.",
    "spec_mismatch": "The spec does not list {node_types}, which this cluster has. "
    "It is used anyway, so check that it is the current file of this cluster.",
    # Train and batch LLM
    "run_details_missing": "A run's name, state or ranks may be missing.",
    "old_runs_dropped": "Only the latest {count} runs are kept.",
    "reports_missing": "Some of what Train runs reported is unknown.",
    "reports_not_logged": "This version of Ray does not log what Train runs report, so metrics and "
    "checkpoints are unknown, and stalls are found from task records. Upgrade Ray to see them.",
    "reports_not_understood": "The log of rank 0 has no reports in a wording that ipyray knows. "
    "The run may not call ray.train.report, or this version of Ray may log it differently.",
    "metrics_thinned": "The metrics of {count:,} of the runs are thinned. The lowest and the "
    "highest value of each stretch of reports are kept, and the latest.",
    "metrics_cut": "Only the first {count} metrics of a run are kept.",
    "checkpoints_cut": "Only the latest {count:,} checkpoints of a run are kept.",
    "ended_runs_missing": "Runs that ended before watching may be missing.",
    "telemetry_needs_gcs": "Ray reports batch processors only through its GCS port. "
    "Forward that port too.",
    "telemetry_unreadable": "{details}",
    # Ray Data
    "data_log_not_found": "Ray Data has run a dataset, but no log of it was found. Its logging may "
    "have been changed with RAY_DATA_LOGGING_CONFIG or RAY_DATA_LOG_LEVEL.",
    "data_log_not_understood": "A dataset's log has no progress that ipyray understands, so its "
    "figures are unknown. This Ray may word it differently, or RAY_DATA_LOG_LEVEL may hide it.",
    "data_plan_missing": "A dataset is missing, because its log has no plan that ipyray "
    "understands. This Ray may word it differently, or print_on_execution_start is off.",
    "datasets_alike": "Datasets with the same operators have run at once in one process. Ray's log "
    "does not say whose figures it gives, so those are unknown.",
    "old_datasets_dropped": "Only the latest {count} datasets are kept.",
}

_RELEASED_PHRASES = {
    "connection_refused": r"No answer from \S+: the connection was refused",
    "timeout": r"No answer from \S+: it was silent",
    "no_answer": "No answer",
    "token_needed": r"\S+ needs a token",
    "token_refused": r"\S+ refused the token",
    "unanswered": "Ray has not answered",
    "collector_ended": "ipyray's collector process ended",
    "not_recorded": "Nothing was recorded",
    "recording_damaged": "The recording is damaged",
    "rows_skipped": r"[\d,]+ of [\d,]+ [\w' ]{1,40} could not be understood",
    "negative_amounts": "Ray's figures for",
    "physical_use_unknown": "Physical use is unknown",
    "dashboard_only": "Only the dashboard is read",
    "gcs_unreachable": "Its GCS port cannot be reached",
    "amounts_rounded": "Amounts of memory are rounded",
    "idle_times_unknown": "Idle times are unknown",
    "gpu_ids_late": "GPU ids come up to",
    "strategies_unknown": "Strategies are known only",
    "bundle_use_unknown": "Where tasks run in groups",
    "selectors_unknown": "The label selectors of tasks",
    "autoscaler_unconfirmed": "No autoscaler has been seen at work",
    "limits_may_change": "Node types and limits are those",
    "spec_mismatch": "The spec does not list",
}
"""The first release recorded no codes. Its sentences began like this. Never change these."""


@dataclass(frozen=True)
class Problem:
    code: str
    values: dict[str, int | float | str]
    """Empty if the problem was read from a row, which keeps only its code and its sentence."""
    sentence: str

    @classmethod
    def of(cls, code: str, **given: object) -> "Problem":
        values = {
            name: value if isinstance(value, int | float) else without_passwords(str(value))
            for name, value in given.items()
        }
        return cls(code, values, SENTENCES[code].format_map(values))


def as_problems(given: Iterable[Problem | str]) -> list[Problem]:
    """A plain sentence gets the code `other`."""
    return [Problem.of("other", text=x) if isinstance(x, str) else x for x in given]


def codes_of(problems: Iterable[Problem]) -> tuple[str, ...]:
    return tuple(problem.code for problem in problems)


def text_of(problems: Iterable[Problem]) -> str:
    return " ".join(problem.sentence for problem in problems)


def problem_columns(problems: Iterable[Problem]) -> dict[str, Any]:
    """The values that put these problems in a `Source` or a `Cluster`, each problem once."""
    unique = {problem.sentence: problem for problem in problems}
    return {
        "problem": text_of(unique.values()) or None,
        "problem_codes": codes_of(unique.values()),
        "problem_parts": tuple(unique) if len(unique) > 1 else (),
    }


def problems_in(row: Source | Cluster) -> list[Problem]:
    """The reverse of `problem_columns`."""
    if not row.problem:
        return []
    if row.problem_codes:
        pairs = zip(row.problem_codes, row.problem_parts or [row.problem], strict=False)
        return [Problem(code, {}, sentence) for code, sentence in pairs]
    # The row is from the first release. Each known phrase begins a new part.
    phrases = _RELEASED_PHRASES
    return [
        Problem(next((x for x in phrases if re.match(phrases[x], part)), "other"), {}, part)
        for part in re.split(f" (?={'|'.join(phrases.values())})", row.problem)
    ]


def sentence_without_values(code: str) -> str:
    """What a redacted recording keeps of a problem."""
    return re.sub(r"\{[^}]*\}", "…", SENTENCES.get(code, "…"))
