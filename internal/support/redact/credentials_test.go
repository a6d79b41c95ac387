package redact_test

import (
	"encoding/json"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/support/redact"
)

func TestCredentialsByName(t *testing.T) {
	for want, paths := range map[bool]string{
		true: `DB_PASSWORD PGPASSWORD dbPassword SMTP_PASS MYSQL_PWD API_KEY APIKey apikey GITHUB_TOKEN VAULT_SECRET_ID SECRET_KEY_BASE SENTRY_DSN GH_PAT
			ENCRYPTION_KEY tls.key credentials.json BASIC_AUTH example.com/token passwords:admin`,
		false: `LOG_LEVEL image key topologyKey secretName secretKeyRef:key secret:defaultMode secret:key TOKEN_TTL MAX_TOKENS TOKENIZER PASSWORD_FILE
			AUTH_URL BYPASS COMPASS external-secrets.io/owner labels:secret serviceAccountToken:expirationSeconds imagePullSecrets:name`,
	} {
		for path := range strings.FieldsSeq(paths) {
			if redact.Credential(strings.Split(path, ":"), "x") != want {
				t.Errorf("%s: want credential = %v", path, want)
			}
		}
	}
	for _, value := range []any{true, "false", "", nil} {
		if redact.Credential([]string{"automountServiceAccountToken"}, value) {
			t.Errorf("%#v is hidden", value)
		}
	}
}

func TestCredentialsByShape(t *testing.T) {
	filler := strings.Repeat("A", 16)
	for want, texts := range map[bool][]string{
		true: {
			"- name: DB_PASSWORD\n  value: p", `<property name="password" value="p"/>`, "define('DB_PASSWORD', 'p')", "requirepass p", "HTTP_Passwd p",
			"machine a login b password p", "CREATE USER a WITH PASSWORD 'p'", `Authorization "Basic p"`, "curl -u admin:p https://h", "mysql -uroot -pp",
			"postgres://u:p@h/db", "redis://:1234@h", "amqp://u:a/b@h", "https://t@h/repo", "u:p@tcp(h:3306)/db", "https://h/x?a=1&sig=b", "Server=h;Password=p",
			"--token=t", "--from-literal=password=p", "run --password p", "level: info\ndb:\n  password: p\n", `{"apiKey":"k"}`, "<password>p</password>",
			"-----BEGIN EC PRIVATE KEY-----", "AKIA" + filler, "ghp_" + filler + filler, "eyJ" + filler + "." + filler + ".s", "Bearer " + filler,
		},
		false: {
			"debug", "https://h:8443/a?b=c", "oci://h:5000/app@sha256:ab", "ssh://git@h/repo", "registry.example/external-secrets:v1", "--token-file=/t",
			"--use-token=true", "--password=$(PASSWORD)", "level: info\nport: 80\n", "sha256:" + strings.Repeat("ab", 32), "-----BEGIN CERTIFICATE-----",
		},
	} {
		for _, text := range texts {
			if redact.CredentialText(text) != want {
				t.Errorf("%q: want credential = %v", text, want)
			}
		}
	}
}

func TestMaskCredentialsKeepsTheRest(t *testing.T) {
	const written = `{"args":["--password","p","--v","2","--token=t"],"env":[{"name":"DB_PASSWORD","value":"p"},{"name":"LOG_LEVEL","value":"info"}],"name":"token"}`
	const want = `{"args":["--password","(hidden)","--v","2","(hidden)"],"env":[{"name":"DB_PASSWORD","value":"(hidden)"},{"name":"LOG_LEVEL","value":"info"}],"name":"token"}`
	container := decode(t, written)
	if got, _ := json.Marshal(redact.MaskCredentials([]string{"containers"}, container)); string(got) != want {
		t.Errorf("got %s", got)
	}
	if after, _ := json.Marshal(container); string(after) != written {
		t.Errorf("the original became %s", after)
	}
}
