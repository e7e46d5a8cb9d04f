#include "ui/sheet/anim-cell-counts.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-slicing.h"
#include "ui/widgets/anim-field-control.h"

struct _AnimCellCounts
{
  AnimPanel parent_instance;

  AnimFieldControl *columns, *rows;
};

G_DEFINE_FINAL_TYPE (AnimCellCounts, anim_cell_counts, ANIM_TYPE_PANEL)

/* No project holds one of these. It lets the counts use the same controls as the real fields. */
typedef struct
{
  AnimRecord record;
  int columns, rows;
} Counts;

static const AnimField count_fields[] = {
  { "Columns", &anim_int_type, offsetof (Counts, columns), N_ ("Columns"), .min = 1,
    .max = ANIM_MAX_IMAGE_SIDE },
  { "Rows", &anim_int_type, offsetof (Counts, rows), N_ ("Rows"), .min = 1,
    .max = ANIM_MAX_IMAGE_SIDE },
};
static const AnimKind counts_kind = { "Counts", sizeof (Counts), count_fields,
                                      G_N_ELEMENTS (count_fields) };

/* NULL unless a sheet is selected. */
static const AnimSprite *
get_sheet (AnimSession *session)
{
  const AnimSprite *sprite = anim_session_get_selected (session, &anim_sprite_kind);

  return sprite != NULL && sprite->sheet != NULL ? sprite : NULL;
}

static Counts
count_cells (const AnimSprite *sprite)
{
  int columns = anim_sprite_get_columns (sprite);

  return (Counts){ { &counts_kind, sprite->record.id, .set = G_MAXUINT64 },
                   MAX (columns, 1),
                   columns > 0 ? anim_sprite_get_n_frames (sprite) / columns : 1 };
}

static void
anim_cell_counts_update (AnimPanel *panel, AnimSession *session)
{
  AnimCellCounts *self = ANIM_CELL_COUNTS (panel);
  Counts counts;

  if (get_sheet (session) == NULL)
    return;

  counts = count_cells (get_sheet (session));
  anim_field_control_show (self->columns, anim_session_get_snapshot (session), &counts.record);
  anim_field_control_show (self->rows, anim_session_get_snapshot (session), &counts.record);
}

/* The side that makes @count cells of @length, with the margin at both ends. */
static int
divide (const AnimSprite *sprite, int length, int count)
{
  return MAX ((length - 2 * sprite->margin + sprite->spacing) / count - sprite->spacing, 1);
}

static void
count_edited (AnimCellCounts *self, const char *text, AnimFieldControl *control)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimSprite *sprite = get_sheet (session);
  gboolean across = control == self->columns;
  int count;

  if (sprite != NULL && anim_parse_int (text, 1, ANIM_MAX_IMAGE_SIDE, &count, NULL))
    {
      AnimSize sheet = { anim_art_get_width (sprite->sheet), anim_art_get_height (sprite->sheet) };
      AnimSize cell = sprite->grid;
      int *side = across ? &cell.width : &cell.height, least = 1;
      g_autofree char *grid = NULL;

      if (cell.width == 0)
        cell = (AnimSize){ divide (sprite, sheet.width, 1), divide (sprite, sheet.height, 1) };

      /* Where cells are small, one fewer can round to the same side, and stepping would stick. */
      if (count < (across ? count_cells (sprite).columns : count_cells (sprite).rows))
        least = *side + 1;
      *side = MAX (divide (sprite, across ? sheet.width : sheet.height, count), least);

      grid = g_strdup_printf ("%dx%d", cell.width, cell.height);
      anim_project_set_field (anim_session_get_project (session), sprite->record.id,
                              ANIM_SPRITE_FIELD (GRID), NULL, grid, NULL);
    }
  anim_cell_counts_update (ANIM_PANEL (self), session);
}

static AnimFieldControl *
add_control (AnimCellCounts *self, GtkGrid *grid, int column)
{
  AnimFieldControl *control = anim_field_control_new (&count_fields[column]);

  gtk_grid_attach (
      grid,
      g_object_new (GTK_TYPE_LABEL, "label", _ (count_fields[column].label), "xalign", 0.0, NULL),
      column, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (control), column, 1, 1, 1);
  anim_panel_connect (self, control, "edited", G_CALLBACK (count_edited));
  return control;
}

static void
anim_cell_counts_class_init (AnimCellCountsClass *klass)
{
  ANIM_PANEL_CLASS (klass)->update = anim_cell_counts_update;
}

static void
anim_cell_counts_init (AnimCellCounts *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                "row-spacing", 2, "margin-start", 6, "margin-bottom", 4, NULL);

  self->columns = add_control (self, grid, 0);
  self->rows = add_control (self, grid, 1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}
