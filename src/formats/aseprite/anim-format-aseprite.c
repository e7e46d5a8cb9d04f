#include <glib/gi18n.h>

#include "formats/aseprite/anim-ase-composite.h"
#include "formats/aseprite/anim-ase-layers.h"

static const struct
{
  AnimSeverity severity;
  const char *code, *message;
} losses[ANIM_ASE_N_LOSSES] = {
  [ANIM_ASE_LOSS_PIXEL_RATIO] = { ANIM_SEVERITY_NOTE, "pixel-ratio",
                                  N_ ("The file’s pixels are not square, but are shown square") },
  [ANIM_ASE_LOSS_COLOR_PROFILE] = { ANIM_SEVERITY_NOTE, "colour-profile",
                                    N_ ("The colour profile is not applied") },
  [ANIM_ASE_LOSS_REFERENCE_LAYER] = { ANIM_SEVERITY_NOTE, "reference-layer",
                                      N_ ("Reference layers are left out") },
  [ANIM_ASE_LOSS_BLEND_MODE] = { ANIM_SEVERITY_WARNING, "blend-mode",
                                 N_ ("A layer has an unknown blend mode, and is drawn as Normal") },
  [ANIM_ASE_LOSS_EXTERNAL_TILESET] = { ANIM_SEVERITY_WARNING, "external-tileset",
                                       N_ ("A tileset is in another file, so its tiles are "
                                           "left out") },
  [ANIM_ASE_LOSS_NINE_PATCH] = { ANIM_SEVERITY_NOTE, "nine-patch",
                                 N_ ("The centres of 9-slices are left out") },
  [ANIM_ASE_LOSS_USER_DATA] = { ANIM_SEVERITY_NOTE, "user-data",
                                N_ ("Only the text of cels is read as events; other user data and "
                                    "properties are left out") },
  [ANIM_ASE_LOSS_UNKNOWN] = { ANIM_SEVERITY_WARNING, "unknown-content",
                              N_ ("The file holds things that this version does not know, which "
                                  "are left out") },
};

static AnimMatch
recognize (AnimImport *import)
{
  return anim_ase_file_sniff (import->data, import->size) ? ANIM_MATCH_SIGNATURE : ANIM_MATCH_NONE;
}

static gboolean
read_aseprite (AnimImport *import, GError **error)
{
  g_autoptr (AnimAseFile) file = anim_ase_file_parse (import->data, import->size, error);
  g_autofree gboolean *drawn = NULL;

  if (file == NULL ||
      !anim_import_check_size (import, file->width, file->height, file->frames->len, error))
    return FALSE;

  for (int i = 0; i < ANIM_ASE_N_LOSSES; i++)
    if (file->losses[i])
      anim_import_note (import, losses[i].severity, losses[i].code, "%s", _ (losses[i].message));

  drawn = anim_ase_choose_layers (file, import);
  return anim_ase_composite (file, drawn, import, error) &&
         anim_tags_import (file->tags, import, error);
}

const AnimFormat anim_format_aseprite = {
  .id = "aseprite",
  .label = N_ ("Aseprite sprite"),
  .patterns = "*.aseprite;*.ase",
  .traits = ANIM_TRAIT_PICTURE,
  .recognize = recognize,
  .read = read_aseprite,
};
