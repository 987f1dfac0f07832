import "./harness.css";
import { describeTokens, describeUsd, type Spend } from "../../../../domain/partner/budget.ts";
import { cacheLevel, contextLevel } from "../../../../domain/partner/reading/gauges.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";

const PERCENT = new Intl.NumberFormat("en", { style: "percent" });

const describeSpend = ({ tokens, usd }: Spend) => (usd > 0 ? describeUsd(usd) : describeTokens(tokens));

/** The partner's part of the status strip, most useful first: what does not fit is dropped from the end. */
export function PartnerGauges() {
  const { feed, harness, planning, layout } = usePartner();
  const partner = useObserved(feed.partner);
  const project = useObserved(feed.project);
  const revision = useObserved(harness.revision);
  const { activeTools, contextTokens, windowTokens, cacheHitRate } = useObserved(harness.status);
  const { phase } = useObserved(planning.state).plan.workflow;
  if (!partner?.model) return null;

  return (
    <div className="partner-gauges">
      <button
        title={`${partner.model}. Choose another model`}
        onClick={() => layout.settingsSection.set("Models")}
      >
        {partner.model.split("/").at(-1)}
      </button>
      {partner.spentToday && (
        <button title="Set the daily budget" onClick={() => layout.settingsSection.set("Limits")}>
          {describeSpend(partner.spentToday)} today
        </button>
      )}
      {phase !== "idle" && <span>{phase}</span>}
      {windowTokens && <ContextBar tokens={contextTokens ?? 0} windowTokens={windowTokens} />}
      {cacheHitRate !== undefined && (
        <span
          data-cache={cacheLevel(cacheHitRate)}
          title="The share of what was sent that the provider had kept from before, which costs less"
        >
          {PERCENT.format(cacheHitRate)} cached
        </span>
      )}
      <span>
        {project?.name}, revision {revision}
      </span>
      {activeTools.length > 0 && <span className="active-tools">{activeTools.join(", ")}…</span>}
    </div>
  );
}

function ContextBar({ tokens, windowTokens }: { tokens: number; windowTokens: number }) {
  const share = Math.min(1, tokens / windowTokens);
  return (
    <label
      title={`The model’s memory holds ${describeTokens(tokens)}, and has room for ${describeTokens(windowTokens)}`}
    >
      Context <progress value={share} data-level={contextLevel(share)} />
    </label>
  );
}
