import type { PartnerFeature } from "../../../application/window/partner/feature.ts";
import { contextOf } from "../controls/context.ts";

export const [PartnerContext, usePartner] = contextOf<PartnerFeature>();
