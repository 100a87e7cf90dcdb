// An agent's failures, as errors that say what to do.
import { PROTOCOL_VERSION, RequestError } from "@agentclientprotocol/sdk/unstable";
import { OffshootError } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal/shared";
import { withAdvice } from "../turn-events.ts";
import type { Greeting } from "./messages.ts";

const SIGN_IN_NEEDED = RequestError.authRequired().code;
const OTHER_VERSION = RequestError.unsupportedProtocolVersion(PROTOCOL_VERSION, []).code;
const QUOTED_CHARACTERS = 500;

/** For an error that the agent has answered with. */
export function refusal(title: string, cause: RequestError, signIns: Greeting["authMethods"]): OffshootError {
  if (cause.code === OTHER_VERSION) return otherVersion(title, Number(Object(cause.data).supported?.[0]));
  const { details, message = details } =
    typeof cause.data === "string" ? { message: cause.data } : Object(cause.data);
  const more = typeof message === "string" && !cause.message.includes(message) ? `: ${message}` : "";
  const said = oneLine(`${cause.message}${more}`.replace(/^Internal error: /, ""), QUOTED_CHARACTERS);
  if (cause.code !== SIGN_IN_NEEDED)
    return new OffshootError("ENGINE_FAILED", `${title}: ${said}`, { cause });
  const ways = signIns.map(({ name, description }) => (description ? `${name} (${description})` : name));
  const offer = ways.length > 0 ? ` It offers: ${ways.join("; ")}.` : "";
  const advice = `Sign in with its own program, then try again.${offer}`;
  return new OffshootError("AGENT_SIGNED_OUT", withAdvice(`${title} is not signed in: ${said}`, advice), {
    cause,
  });
}

export function otherVersion(title: string, version: number): OffshootError {
  const theirs = Number.isNaN(version) ? "another version" : `version ${version}`;
  const problem = `${title} speaks ${theirs} of the Agent Client Protocol, and Offshoot speaks version ${PROTOCOL_VERSION}.`;
  return version < PROTOCOL_VERSION
    ? new OffshootError("AGENT_TOO_OLD", `${problem} Update ${title}.`)
    : new OffshootError("UNSUPPORTED", `${problem} Update Offshoot, or use an earlier ${title}.`);
}

/** For a program that gave no fit answer to the first request. */
export function notSpoken(cause: Error, printed: string): OffshootError {
  const quoted = printed.trim() && `It printed ${JSON.stringify(oneLine(printed, QUOTED_CHARACTERS))}. `;
  const advice = `${quoted}It does not seem to speak the Agent Client Protocol. Check its command and args in Offshoot's settings: many agents need an argument such as --acp.`;
  return new OffshootError("ENGINE_FAILED", withAdvice(cause.message, advice), { cause });
}
