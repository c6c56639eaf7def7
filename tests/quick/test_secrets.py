import argparse
import dataclasses
import inspect
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.core.secrets.columns import TableMasker
from ipyray.backends.core.secrets.masking import masked, masked_command, masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import Target
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.resources.schema import Node


@pytest.mark.parametrize(
    "command",
    [
        "python train.py --token s3cr3t --lr 3",
        "python train.py --hf-token=s3cr3t --lr 3",
        'python train.py --password "my s3cr3t" --lr 3',
        "env WANDB_API_KEY=s3cr3t python train.py --lr 3",
        "python train.py aws.access_key_id=s3cr3t --lr 3",
        "python train.py --db postgres://me:s3cr3t@host/db --lr 3",
        "python train.py --url https://host/blob?sig=s3cr3t --lr 3",
        'python train.py -H "Authorization: Bearer s3cr3t" --lr 3',
        r'python train.py --config "{\"api_key\": \"s3cr3t\"}" --lr 3',
        "python train.py hf_s3cr3t0123456789abcdef --lr 3",
        "python train.py own-s3cr3t --lr 3",
        "python train.py --use_wandb s3cr3t --lr 3",
        "DB_PASS=s3cr3t HF_TOKEN_WRITE=s3cr3t OPENAI_API_KEY_2=s3cr3t python train.py --lr 3",
        "python train.py --passphrase s3cr3t --api-keys s3cr3t '--password' 's3cr3t' --lr 3",
        "wandb login s3cr3t && curl -u me:s3cr3t host && python train.py --lr 3",
        "python train.py s3://me:ab/s3cr3t@bucket --lr 3",
        "python train.py --api-key \\\n    s3cr3t --auth-tokens s3cr3t --lr 3",
        "HF_TOKENS=s3cr3t,s3cr3t GITHUB_PAT=s3cr3t python train.py --dbPasswordProd=s3cr3t --lr 3",
        "python train.py --env AWS_SECRET_ACCESS_KEY s3cr3t -H 'Cookie: session=s3cr3t' --lr 3",
        "python train.py AIzas3cr3t0123456789abcdef glpat-s3cr3t0123456789abcdef --lr 3",
    ],
)
def test_a_secret_in_an_entry_point_is_masked(command):
    shown = masked_command(command, ("own-s3cr3t",))
    assert "s3cr3t" not in shown and "train.py" in shown and shown.endswith("--lr 3")


def test_an_ordinary_command_is_left_alone():
    command = "python -m train --max-tokens 512 --tokenizer gpt2 --input_key q"
    command += " --use-auth-token --out s3://a/b"
    assert masked_command(command, ()) == command


@pytest.mark.parametrize(
    "line",
    [
        "HTTPError: 401 for url: https://me:s3cr3t@hub/api?x=1",
        "ValueError: bad config {'AWS_SECRET_ACCESS_KEY': 's3cr3t', 'lr': 3}",
        '    login(token="s3cr3t")',
        "OSError: Invalid token: s3cr3t",
        "headers were Authorization: Bearer s3cr3t",
        "cannot read -----BEGIN RSA PRIVATE KEY-----\nMIIs3cr3t\n-----END RSA PRIVATE KEY-----",
        'password="s3cr3t, with a quote that is never closed',
        "it was own-s3cr3t",
        "CalledProcessError: Command '['upload', '--token', 's3cr3t']' returned 1",
    ],
)
def test_a_secret_in_an_error_is_masked_and_the_rest_stays(line):
    shown = masked_error(f"Traceback:\n{line}\nRuntimeError: boom", ("own-s3cr3t",))
    assert "s3cr3t" not in shown and shown.endswith("\nRuntimeError: boom")


def test_an_ordinary_error_is_left_alone():
    error = "  sorted(x, key=len)\nKeyError: 'lr'\nMissing key: fc.bias\nlogin failed"
    assert masked_error(error) == error


# In each form, § stands for the secret.
FORMS = r"""
Authorization: Token §
Authorization: Basic §
authorization: §
Authorization: SSWS §
Proxy-Authorization: Negotiate §
Authorization: Digest username="bob", response="§"
curl -H "Authorization: Token §" https://host
curl -H 'X-Api-Key: §' https://host
curl -H "PRIVATE-TOKEN: §" https://host
curl -H 'Cookie: theme=dark; session=§' https://host
Ocp-Apim-Subscription-Key: §
headers={'Authorization': 'Token §'}
headers["Authorization"] = f"Bearer §"
[(b'x-api-key', b'§')]
metadata=(("authorization", "Bearer §"),)
wandb login §
wandb login --relogin §
wandb login --host https://wandb.corp --relogin "§" && ls
python -m wandb login --cloud §
Command '['wandb', 'login', '--relogin', '§']' returned non-zero exit status 1.
swanlab login -k §
vault login §
huggingface-cli login --token §
hf auth login --token=§
docker login -u bob -p §
docker login registry.io -u bob -p '§'
/usr/bin/podman login -p=§ quay.io
subprocess.run(["docker", "login", "-u", "bob", "-p", "§"])
helm registry login host -u bob --password §
az login --service-principal -u app -p § --tenant t
echo § | docker login -u bob --password-stdin
echo "§" | gh auth login --with-token
docker login -u bob --password-stdin <<< §
mysql -u root -p§ db
sshpass -p § ssh -p 22 host
redis-cli -h host -a § ping
twine upload -u __token__ -p § dist/*
curl -u bob:§ https://host
curl --user "bob:§" https://host
Command '['curl', '-u', 'bob:§']' failed
aws configure set aws_secret_access_key §
mc alias set store https://host admin §
kubectl create secret generic s --from-literal=password=§
openssl enc -pass pass:§
ray start --redis-password=§
java -Dfs.s3a.secret.key=§ -jar a.jar
machine host login bob password §
wandb.login(key="§")
wandb.login(relogin=True, key='§')
login("§")
smtp.login("bob", "§")
os.environ["WANDB_API_KEY"] = "§"
os.environ['HF_TOKEN']='§'
os.environ.setdefault("OPENAI_API_KEY", "§")
os.getenv("DB_PASSWORD", "§")
auth=('bob', '§')
auth = ("bob", "§")
auth=(user, "§")
basic_auth=["bob", "§"]
auth=HTTPBasicAuth('bob', '§')
api_key: str = '§'
api_key: Optional[str] = "§"
def f(token: str | None = "§"):
password: SecretStr = SecretStr("§")
api_key: str = Field(default="§")
self.client_secret   =   b"§"
api_keys = ["§", "§"]
OpenAI(base_url="http://host/v1", api_key="§")
Namespace(lr=0.1, hf_token='§')
{"apiKey":"§"}
{"env_vars": {"AWS_SESSION_TOKEN": "§"}}
"{\"env_vars\": {\"HF_TOKEN\": \"§\"}}"
'{\\"password\\": \\"§\\"}'
'line one\napi_key=§'
{"name": "HF_TOKEN", "value": "§"}
password: §
  client-secret: '§'
aws_secret_access_key = §
<password>§</password>
export PGPASSWORD=§
export OPENAI_KEY="§"
ENV HF_TOKEN=§
S3_KEY=§
DATA_TOKEN=§
auth_header = "Basic §"
Server=db;Uid=bob;Pwd=§;
DefaultEndpointsProtocol=https;AccountName=a;AccountKey=§
trainer.wandb.key=§
https://host/v1?api_key=§&x=1
https://host/v1?x=1&access_token=§
https://bucket/x?X-Amz-Signature=§
https://bob:§@host/x
https://§@github.com/a/b.git
https://bob:12/§@host:8265
redis://:a#b?c@§@host:6379/0
https_proxy=bob:§@proxy:3128
Invalid API key: §
Incorrect API key provided: §. You can find yours at https://host.
AuthenticationError: invalid access token: §
The API key '§' is not valid
Wrong password for bob: §
the password is "§"
Using secret key: §
API key is invalid: §
RuntimeError('401\nAPI key: §')
Bad credentials for user bob: §
wandb.login(host=address(), key="§")
auth=('§', '')
api_key: Annotated[str, Doc("x")] = "§"
run --pw § jwt=§
""".strip().split("\n")
FORMS += [
    "- name: WANDB_API_KEY\n  value: §",
    "password: |\n  §",
    "password: two words §",
    'wandb.login(\n    key="§",\n)',
    "\x1b[36mapi_key\x1b[0m=\x1b[35m§\x1b[0m",
]
SECRETS = [
    "Zq7Lm2Vx9Tb4",
    "hunter2",
    "123456",
    "swordfish",
    "CANARY_SECRET_1",
    "0a1b" * 10,
    "aB/c+D9-x_Q==",
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_masked_whatever_the_secret_looks_like(form):
    for secret in SECRETS[: -1 if form.startswith("https://§") else None]:
        text = form.replace("§", secret)
        shown = masked_error(f"before\n{text}\nafter")
        assert secret not in shown and shown.startswith("before\n") and shown.endswith("\nafter")
        assert masked_error(shown) == shown
        assert "\x1b" in form or secret not in masked_command(text)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("auth=('bob', 'pw'), timeout=3", "auth=('bob', '***'), timeout=3"),
        ("docker login -u bob -p pw host.io", "docker login -u bob -p *** host.io"),
        ("sshpass -p pw ssh -p 22 host", "sshpass -p *** ssh -p 22 host"),
        ("-H 'Authorization: Token abc' -v", "-H 'Authorization: Token ***' -v"),
        (r'f(password="a\"b c", x=1)', 'f(password="***", x=1)'),
        ("A_TOKEN=abc&&python a.py", "A_TOKEN=***&&python a.py"),
        ("password=123456 port=1", "password=*** port=1"),
        ("http://a:b@c/x,http://d:e@f/y", "http://***@c/x,http://***@f/y"),
        ("GET /x?key=Zq7Lm2Vx9&page=2", "GET /x?key=***&page=2"),
        ("GET /x?key=hunter2", "GET /x?key=***"),
        (r"Invalid header value b'Token hunter2\n'", r"Invalid header value b'Token ***\n'"),
        ("SecretStr('hunter2')", "SecretStr('***')"),
        ("token Zq7Lm2Vx9 has expired", "token *** has expired"),
        ("your API key abc12345 is wrong", "your API key *** is wrong"),
        ("İİİ token=abc x", "İİİ token=*** x"),
        ("https://hooks.slack.com/services/T0/B0/x1", "https://hooks.slack.com/services/***"),
        ("ipyray record --notify slack://T0/B0/x1 -o a", "ipyray record --notify slack://*** -o a"),
        ('IPYRAY_NOTIFY="json://h/x1 json://h/x2" a', 'IPYRAY_NOTIFY="json://***" a'),
        ("watch(notify=['json://h/x1', 'json://h/x2'])", "watch(notify=['json://***'])"),
    ],
)
def test_only_the_secret_is_masked(text, shown):
    assert masked_error(text) == masked_command(text) == shown


@pytest.mark.parametrize(
    "prefix",
    [
        "hf_",
        "ghp_",
        "github_pat_",
        "glpat-",
        "sk-",
        "sk-ant-api03-",
        "sk_live_",
        "xoxb-",
        "AIza",
        "ya29.",
        "eyJ",
        "nvapi-",
        "gsk_",
        "npm_",
        "pypi-Ag",
        "dckr_pat_",
        "wandb_v1_",
        "AKIA",
        "ASIA",
    ],
)
def test_a_token_of_a_well_known_shape_needs_no_name(prefix):
    assert masked_error(f"got '{prefix}{'A1b2' * 8}' back") == "got '***' back"


def test_a_private_key_is_masked_when_it_is_cut_short_or_each_line_has_a_prefix():
    begin, line = "-----BEGIN PRIVATE KEY-----", "MIIEvQ" * 10
    assert masked_error(f"{begin}\n{line}\nOSError: x") == f"{begin}***\nOSError: x"
    logged = f"(pid=1) {begin}\n(pid=1) {line}\n(pid=1) -----END PRIVATE KEY-----"
    assert line not in masked_error(logged)


ORDINARY_COMMANDS = r"""
python -m verl.trainer.main_ppo data.prompt_key=prompt actor.ppo_max_token_len_per_gpu=16384
python a.py --max_new_tokens=512 --eos_token '</s>' --pad-token pad --tokenizer /m/tokenizer.json
python a.py --moe-token-dispatcher-type alltoall --tokens-per-batch 4k --label_key answer
python a.py --token-file ~/.token --key /etc/ssl/a.pem --auth-mode token --password-stdin
python -u a.py --token $HF_TOKEN --api-key "${KEY}" --metric pass@1 --author bob
docker run -p 8080:80 -u 1000:1000 repo/image:v1@sha256:0a1b2c3d && mkdir -p out
docker login registry.io && mysql -p shop && ssh -p 22 bob@host
pip install git+https://github.com/a/b.git@v1 git+ssh://git@github.com/a/c.git
TOKENIZERS_PARALLELISM=false PWD=/home/bob MAX_TOKENS=4096 python a.py
""".strip().split("\n")
ORDINARY_LOGS = r"""
SamplingParams(max_tokens=512, stop_token_ids=[2], skip_special_tokens=True, eos_token='<|end|>')
KeyError: 'api_key'
KeyError: "['password', 'email'] not in index"
dict_keys(['token', 'text', 'key', 'value'])
Missing key(s) in state_dict: "fc1.weight", "layer1.0.conv1.bias".
Unexpected key: model.layers.0.self_attn.key.weight
size mismatch for encoder.key.weight: copying a param with shape torch.Size([8, 8])
step 10 | loss 1.23 | tokens/s: 15234.5 | ms/token: 3.2 | mean_token_accuracy=0.91 | tokens: 1.2B
Avg prompt throughput: 120.5 tokens/s, time per output token: 12ms, val/acc:mean@32 0.5
Setting `pad_token_id` to `eos_token_id`:50256 for open-end generation.
Token indices sequence length is longer than the specified maximum (1025 > 1024)
first pass: 3.2 s, forward_pass=fast, pass@1: 0.4, passed: 3, bypass=on, monkey=patch
SyntaxError: Unexpected token '}' in JSON
OSError: Can't load tokenizer for '/models/Llama-3.1-8B/tokenizer.json'
  File "/lib/huggingface_hub/utils/_auth.py", line 51, in get_token
/lib/secrets.py:12: UserWarning: The secret `HF_TOKEN` does not exist
    path = hf_hub_download_with_retries(repo, token=token, cache_key=name)
    client = OpenAI(api_key=os.environ["OPENAI_API_KEY"])
    login(token=args.hf_token)
    self.api_key = api_key
    token = tokens[i]
    key = self.k_proj(hidden_states)
    df.sort_values(key="name")
    password = getpass("Password: ")
    headers = {"Authorization": f"Bearer {token}"}
    def load(self, token: Optional[str] = None, api_key: str, password: str = ""):
NoCredentialsError: Unable to locate credentials
AuthenticationError: No API key provided. Set the OPENAI_API_KEY environment variable.
Failed to load credentials: No such file or directory
wandb: Currently logged in as: bob. Use `wandb login --relogin` to force relogin
Run wandb login to go on, or pass the --token option
Token authentication is enabled. A bearer token is required.
password authentication failed for user "bob"
Authorization failed: the token has expired
Loading https://huggingface.co/a/b@main and https://hub:8000/user/a@b.org/proxy/8265
commit 3dba80f0a1b2c3d4e5f60718293a4b5c6d7e8f90 of task-runner-0a1b2c3d4e5f6a7b8c9d
""".strip("\n").split("\n")


@pytest.mark.parametrize("line", [*ORDINARY_COMMANDS, *ORDINARY_LOGS, "\x1b[36m(pid=1)\x1b[0m ok"])
def test_ordinary_text_is_left_alone(line):
    assert masked_error(line) == line
    assert line not in ORDINARY_COMMANDS or masked_command(line) == line


@pytest.mark.parametrize("module", [argparse, inspect, dataclasses], ids=lambda x: x.__name__)
def test_source_code_that_a_traceback_could_quote_is_left_alone(module):
    lines = inspect.getsource(module).split("\n")
    assert [line for line in lines if masked_error(line) != line] == []


@given(st.lists(st.sampled_from(re.split(r"(\W)", "\n".join(FORMS))), max_size=40).map("".join))
def test_any_mixture_of_the_forms_keeps_a_known_secret_out(text):
    for mask in (masked, masked_error):
        assert "own-s3cr3t" not in mask(f"{text}own-s3cr3t{text}", ("own-s3cr3t",))


REPEATED = r"""
from ipyray.backends.core.secrets.masking import masked, masked_error
for piece in ["key=", "token ", "login ", "a", " ", "\\", "://", "a@", "a:b@", "sk-", "echo "]:
    text = "password: |@(" + piece * (300_000 // len(piece))
    masked(text), masked_error(text)
"""


def test_long_repetitive_text_does_not_stall_the_masking():
    """With a pattern that backtracks, each of these would take many minutes."""
    subprocess.run([sys.executable, "-c", REPEATED], check=True, timeout=200)


def test_the_collector_masks_free_text_and_keeps_tables_that_hold_no_secret():
    said = "Invalid API key: s3cr3t, own-token, cookie-0123456789"
    clean = Tables.of(
        [
            Job(
                state="RUNNING",
                start_time=0,
                end_time=None,
                job_id="1",
                submission_id="raysubmit_Ab3dE5gH7jK9",
            )
        ]
    )
    rows = [
        Node(name="n", state="DEAD", node_id="n", end_reason=said, drain_reason=said),
        Instance(
            node_type=None, state="failed", since=0, instance_id="i", detail=said, launched_for=said
        ),
    ]
    target = Target(token="own-token", headers={"Cookie": "id=cookie-0123456789; theme=dark"})
    tables = TableMasker().masked(clean | Tables.of(rows), target.secrets)
    node, instance = tables[Node]["n",], tables[Instance]["i",]
    shown = {node.end_reason, node.drain_reason, instance.detail, instance.launched_for}
    assert shown == {"Invalid API key: ***, ***, ***"} and tables[Job] is clean[Job]
