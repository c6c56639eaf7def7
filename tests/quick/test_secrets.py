import pytest

from ipyray.backends.model.secrets import masked_command, masked_error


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
