import { KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { store } from "../data/api.ts";
import { queryClient } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";

const CHECK_MS = 2000;

/** Any answer but a refusal takes this page away again, as when the user has signed in from another tab. */
const check = (): Promise<unknown> => store.server().catch(() => undefined);

export function SignInPage(): ReactNode {
  const [given, setGiven] = useState("");
  const [isWrong, setWrong] = useState(false);
  useEffect(() => {
    queryClient.clear();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, []);

  const signIn = async (): Promise<void> => {
    const token = URL.parse(given)?.searchParams.get("token") ?? given.trim();
    await fetch(`/?${new URLSearchParams({ token })}`).catch(() => undefined);
    setWrong(!(await check()));
  };
  return (
    <main className="sign-in">
      <h1 className="visually-hidden">Offshoot</h1>
      <EmptyState icon={KeyRound} title="You are signed out">
        <p>Open the address that Offshoot printed in your terminal when it started, or paste it here.</p>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void signIn();
          }}
        >
          <label className="field">
            Address or token
            <input
              type="password"
              autoComplete="off"
              required
              value={given}
              onChange={({ target }) => setGiven(target.value)}
            />
          </label>
          <Button look="primary" type="submit">
            Sign in
          </Button>
        </form>
        <p role="alert">{isWrong && "That is not this server's token. Copy the whole address."}</p>
      </EmptyState>
    </main>
  );
}
