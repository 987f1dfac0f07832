import { textOf } from "../../../domain/manuscript/document/passage.ts";
import { sentenceSpans } from "../../../domain/manuscript/text/sentences.ts";
import { countWords } from "../../../domain/manuscript/text/words.ts";
import { NO_SPEND } from "../../../domain/partner/budget.ts";
import type { BlockFilter } from "../../../domain/partner/reading/page.ts";
import { cutPage, tokensOfBlock, type BlockLookup } from "../../../domain/partner/reading/paging.ts";
import { NO_PLAN } from "../../../domain/partner/workflow/workflow.ts";
import { done, ok } from "../../../domain/result.ts";
import type { partnerRecordOperations } from "../../contracts/partner.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

const SHOWN_MESSAGES = 200;

export function partnerRecordHandlers(stores: Stores): Handlers<typeof partnerRecordOperations> {
  const { documents, blocks, revisions, spending, conversation, plans } = stores;
  return {
    "reading.backlog": ({ projectId }) => {
      const ids = documents.list(projectId).map(({ id }) => id);
      const having = (filter: BlockFilter) =>
        ids.filter((id) => blocks.list(id, { filter, limit: 1 }).length > 0);
      return ok({ edited: having("edited"), unread: having("unread") });
    },
    "reading.page": (request) => {
      const document = documents.get(request.documentId);
      if (!document) return NO_SUCH_DOCUMENT;
      const lookup: BlockLookup = {
        get: (blockId) => blocks.get(document.id, blockId),
        list: (query) => blocks.list(document.id, query),
        before: (position, filter) => blocks.before(document.id, position, filter),
        asItWas: (blockId, revision) => revisions.formerBlock(document.id, blockId, revision),
      };
      return cutPage(document, lookup, request);
    },
    "reading.markReviewed": ({ marks }) => {
      // What was found in a block that has changed since was refused as stale, so it must be shown again.
      const current = marks.filter(
        ({ documentId, blockId, revision }) =>
          (blocks.get(documentId, blockId)?.changedRevision ?? 0) <= revision,
      );
      stores.transaction(() => current.forEach((mark) => blocks.markReviewed(mark)));
      return done;
    },
    "reading.unread": ({ projectId }) => {
      const hasSources = stores.sources.list(projectId).length > 0;
      const size = { words: 0, tokens: 0, sentences: 0, documents: 0, hasSources };
      for (const { id } of documents.list(projectId)) {
        const unread = blocks.list(id, { filter: "unread" });
        if (unread.length > 0) size.documents++;
        for (const version of unread) {
          const text = textOf(version.block);
          size.words += countWords(text);
          size.sentences += sentenceSpans(text).length;
          size.tokens += tokensOfBlock(version);
        }
      }
      return ok(size);
    },
    "spending.get": ({ day }) =>
      ok({ daily: spending.get(day, "daily") ?? NO_SPEND, review: spending.get(day, "review") ?? NO_SPEND }),
    "spending.add": ({ day, purse, spend }) => {
      spending.add(day, purse, spend);
      return done;
    },
    "plan.get": ({ projectId }) => ok(plans.get(projectId) ?? NO_PLAN),
    "plan.put": ({ projectId, plan }) => {
      plans.put(projectId, plan);
      return done;
    },
    "conversation.list": ({ projectId }) => ok(conversation.list(projectId, SHOWN_MESSAGES)),
    "conversation.add": ({ projectId, message }) => {
      conversation.add(projectId, message);
      return done;
    },
  };
}
