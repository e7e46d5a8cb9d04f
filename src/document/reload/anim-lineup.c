#include "document/reload/anim-lineup.h"

#include <glib/gi18n.h>

#include "document/reload/anim-frame-map.h"

/* A frame that was drawn for another, and where each of the two is now, or -1. */
typedef struct
{
  int was, host, skin;
} Slip;

static const char *
get_aligned (const AnimRecord *skin, const AnimSprite *host)
{
  const AnimMember *member =
      anim_record_find_member (skin, ANIM_SKIN_FIELD (ALIGNED), host->record.name);

  return member != NULL ? member->value : NULL;
}

static gboolean
is_kept (const AnimFrameMap *map, const AnimFingerprints *before, int old)
{
  return old >= 0 && old < before->count && map->fates[old] == ANIM_FATE_KEPT &&
         before->hashes[old] != ANIM_EMPTY_FINGERPRINT;
}

/* Finds a drawing of the host that no longer has the skin's drawing for it, because that is
 * elsewhere or another has taken its place. Repainting is no slip. */
static gboolean
find_slip (const char *aligned, const AnimSprite *host, const AnimSprite *sprite, Slip *slip)
{
  g_auto (GStrv) sides = g_strsplit (aligned, " ", 2);
  gboolean whole = g_strv_length (sides) == 2;
  g_autofree AnimFingerprints *host_then = whole ? anim_fingerprints_parse (sides[0]) : NULL;
  g_autofree AnimFingerprints *skin_then = whole ? anim_fingerprints_parse (sides[1]) : NULL;
  g_autofree AnimFingerprints *host_now = anim_fingerprints_get (host);
  g_autofree AnimFingerprints *skin_now = anim_fingerprints_get (sprite);
  g_autoptr (AnimFrameMap) hosts = NULL, skins = NULL;

  if (host_then == NULL || skin_then == NULL || host_now == NULL || skin_now == NULL)
    return FALSE;

  hosts = anim_frame_map_new (host_then, host_now);
  skins = anim_frame_map_new (skin_then, skin_now);
  for (int old = 0; old < MIN (host_then->count, skin_then->count); old++)
    {
      int now = hosts->new_of[old];

      if (now < 0 || host_then->hashes[old] == ANIM_EMPTY_FINGERPRINT ||
          anim_fingerprint_equal (skin_then->hashes[old], anim_fingerprints_at (skin_now, now)))
        continue;

      *slip = (Slip){ old, now, is_kept (skins, skin_then, old) ? skins->new_of[old] : -1 };
      if (skins->new_of[old] != now &&
          (slip->skin >= 0 ||
           (now < skin_now->count && is_kept (skins, skin_then, skins->old_of[now]))))
        return TRUE;
    }
  return FALSE;
}

static char *
format_before (const AnimSprite *sprite, AnimId id, const AnimFingerprints *before)
{
  g_autofree AnimFingerprints *own =
      sprite->record.id != id ? anim_fingerprints_get (sprite) : NULL;

  return own != NULL || sprite->record.id == id ? anim_fingerprints_format (own ? own : before)
                                                : g_strdup ("");
}

static const AnimSkin *
follow_pair (
    AnimDraft *draft, const AnimSkin *skin, guint i, AnimId id, const AnimFingerprints *old)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimMember *pair = skin->sprites->pdata[i];
  AnimId to = ((const AnimReference *) pair->value)->id;
  const AnimSprite *host = anim_snapshot_get (snapshot, &anim_sprite_kind, pair->id);
  const AnimSprite *sprite = anim_snapshot_get (snapshot, &anim_sprite_kind, to);
  g_autofree char *first = NULL, *second = NULL, *both = NULL;
  const char *aligned;
  AnimRecord *copy;
  Slip slip;

  if (host == NULL || sprite == NULL || (pair->id != id && to != id))
    return skin;

  aligned = get_aligned (&skin->record, host);
  first = format_before (host, id, old);
  second = format_before (sprite, id, old);
  both = g_strjoin (" ", first, second, NULL);
  if (find_slip (aligned != NULL ? aligned : both, host, sprite, &slip) == (aligned != NULL))
    return skin;

  copy = anim_draft_edit (draft, skin->record.id);
  anim_record_set_field (copy, ANIM_SKIN_FIELD (ALIGNED), host->record.name,
                         aligned != NULL ? NULL : both, NULL);
  return (AnimSkin *) copy;
}

void
anim_lineup_follow (AnimDraft *draft, AnimId id, const AnimFingerprints *before)
{
  const AnimSkin *skin = NULL;

  while ((skin = anim_snapshot_next (anim_draft_peek (draft), &anim_skin_kind, skin)) != NULL)
    for (guint i = 0; skin->sprites != NULL && i < skin->sprites->len; i++)
      skin = follow_pair (draft, skin, i, id, before);
}

/* NULL if they are the same, or not known. */
static char *
format_lengths (const AnimSprite *host, const AnimSprite *sprite)
{
  int wanted = anim_sprite_get_n_frames (host), count = anim_sprite_get_n_frames (sprite);

  return host->art != NULL && sprite->art != NULL && wanted != count
             ? g_strdup_printf ("%d;%d;", wanted, count)
             : NULL;
}

static void
dismiss (AnimDraft *draft, AnimId id, const char *name)
{
  AnimRecord *skin = anim_draft_edit (draft, id);
  const AnimMember *pair = anim_record_find_member (skin, ANIM_SKIN_FIELD (SPRITE), name);
  g_autofree char *lengths =
      format_lengths (anim_snapshot_get (anim_draft_peek (draft), &anim_sprite_kind, pair->id),
                      anim_snapshot_get (anim_draft_peek (draft), &anim_sprite_kind,
                                         ((const AnimReference *) pair->value)->id));

  anim_record_set_field (skin, ANIM_SKIN_FIELD (ALIGNED), name, NULL, NULL);
  anim_record_set_field (skin, ANIM_SKIN_FIELD (LENGTHS), name, lengths, NULL);
}

static AnimDiagnostic *
report_slip (AnimCheck *check, const char *host, const char *sprite, Slip slip)
{
  const AnimField *field = ANIM_SKIN_FIELD (SPRITE);
  int base = check->first_number;
  gboolean by_host = slip.host != slip.was;

  if (by_host || slip.skin >= 0)
    return anim_check_report (
        check, ANIM_SEVERITY_WARNING, "skin-moved", field,
        _ ("Frame %d of “%s” has moved to %d, and that of “%s” has not moved with it"),
        slip.was + base, by_host ? host : sprite, (by_host ? slip.host : slip.skin) + base,
        by_host ? sprite : host);
  return anim_check_report (
      check, ANIM_SEVERITY_WARNING, "skin-moved", field,
      _ ("Another frame of “%s” has moved to %d, but “%s” is unchanged there"), sprite,
      slip.was + base, host);
}

void
anim_lineup_check (AnimCheck *check, const AnimSprite *host, const AnimSprite *sprite)
{
  const char *aligned = get_aligned (check->record, host), *name = host->record.name;
  g_autofree char *lengths = format_lengths (host, sprite);
  g_autofree char *accepted = anim_record_format (check->record, ANIM_SKIN_FIELD (LENGTHS), name);
  AnimDiagnostic *report = NULL;
  Slip slip;

  if (aligned != NULL && find_slip (aligned, host, sprite, &slip))
    report = report_slip (check, name, sprite->record.name, slip);
  else if (lengths != NULL && !g_str_equal (lengths, accepted))
    report =
        anim_check_report (check, ANIM_SEVERITY_WARNING, "skin-length", ANIM_SKIN_FIELD (SPRITE),
                           ngettext ("“%s” has %d frame and “%s” has %d, so they don’t line up",
                                     "“%s” has %d frames and “%s” has %d, so they don’t line up",
                                     anim_sprite_get_n_frames (sprite)),
                           sprite->record.name, anim_sprite_get_n_frames (sprite), name,
                           anim_sprite_get_n_frames (host));
  if (report != NULL)
    anim_diagnostic_offer_fix (report, _ ("Dismiss"), dismiss, name);
}
