"""Controls, forms, tables and dialogs that know no laboratory."""
